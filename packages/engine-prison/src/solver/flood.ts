import type { Effort, Solution } from '@tileturn/core';
import type { Grid } from '../map.ts';
import type { State } from '../state.ts';
import { BitMap, clearHits, has, strideFor } from './bit-map.ts';
import { traceBack } from './trace-back.ts';

const MOST_WORDS = 128;
const MOST_MOVES = 500;
/** Guards are drawn so many ticks at a time. It divides a page of ticks. */
const BATCH = 8;

/** A set of cells for each number of moves. Every flood writes over it. */
let shared: Int32Array | undefined;

export function isSmall({ width, height }: Grid): boolean {
  return (height + 2) * strideFor(width) <= MOST_WORDS;
}

/**
 * Breadth-first search of a small map, whole rows at a time, which takes less than to work out an
 * estimate. Gives nothing if the player can live for a few times the map's span but not escape.
 */
export function flood(from: State, effort: Effort): Solution | undefined {
  const { level } = from;
  const map = new BitMap(level);
  const words = map.floor.length;
  const sets = (shared ??= new Int32Array(MOST_WORDS * (MOST_MOVES + BATCH + 1)));
  const exit = map.bitOf(level.exit);
  const start = map.bitOf(from);
  sets.fill(0, 0, words)[start >> 5] = 1 << start;

  const affordable = effort.maxStates / words / 2;
  const most = Math.floor(Math.min(MOST_MOVES, 4 * (level.width + level.height), affordable));
  for (let moves = 0, ready = 0; moves < most; moves++) {
    if (moves === ready) ready = markSafeCells(sets, moves, from, map);
    if (!spread(sets, moves * words, map)) return { result: 'unsolvable' };
    if (has(sets, 32 * words * (moves + 1) + exit)) {
      const wasOn = (bit: number, layer: number): boolean => has(sets, 32 * words * layer + bit);
      return { result: 'solved', moves: traceBack(map, exit, moves + 1, wasOn) };
    }
  }
  effort.spend((most * words) >> 1);
  return undefined;
}

/** Fills a batch of the sets after `moves` with the cells that no guard hits. Gives the last of them. */
function markSafeCells(sets: Int32Array, moves: number, from: State, map: BitMap): number {
  const {
    height,
    timeline: { tracks },
  } = from.level;
  const { shift } = tracks.walker;
  const { stride } = map;
  const words = map.floor.length;
  const tick = from.tick + moves;
  const count = BATCH - (tick % BATCH);
  const page = tracks.pageAt(tick);
  sets.fill(-1, (moves + 1) * words, (moves + count + 1) * words);
  for (let guard = 0; guard < tracks.ranges.length; guard++) {
    const range = tracks.ranges[guard]!;
    let after = tracks.placeOn(page, tick, guard);
    const row = after >> shift;
    const away = Math.abs(row - from.row) + Math.abs(after - (row << shift) - from.col);
    // The flood and the guard close in on each other by two cells a move at most.
    if (away - range > moves + 2 * count) continue;

    for (let turn = 1; turn <= count; turn++) {
      const before = after;
      after = tracks.placeOn(page, tick + turn, guard);
      const first = (moves + turn) * words + stride;
      // What follows is `clearHits`, with a shortcut that makes the whole flood a quarter quicker.
      // The lesser place, with no branch to mispredict:
      const one = before + ((after - before) & ((after - before) >> 31));
      const other = before + after - one;
      const upper = one >> shift;
      const lower = other >> shift;
      const left = one - (upper << shift) - range;
      const right = other - (lower << shift) + range;
      const word = left >> 5;
      if (word !== right >> 5 || upper - range < -1 || lower + range > height) {
        clearHits(sets, first, stride, shift, range, before, after, 0, height - 1);
        continue;
      }
      // Most hits meet no edge of a word or a set. Each further row is then a cell shorter at both ends.
      let above = first + upper * stride + word;
      let below = first + lower * stride + word;
      for (let hit = (-1 << left) & ~(-2 << right); hit !== 0; hit = (hit << 1) & (hit >>> 1)) {
        sets[above]! &= ~hit;
        sets[below]! &= ~hit;
        above -= stride;
        below += stride;
      }
    }
  }
  return moves + count;
}

/** Keeps of the set after the one at `now` the cells that are a move from it. False if it is empty. */
function spread(sets: Int32Array, now: number, { stride, floor, bumpable }: BitMap): boolean {
  const words = bumpable.length;
  let alive = 0;
  let before = 0;
  let bits = sets[now + stride]!;
  for (let word = stride; word < words - stride; word++) {
    const at = now + word;
    const after = sets[at + 1]!;
    const across = (bits << 1) | (before >>> 31) | (bits >>> 1) | (after << 31);
    const along = sets[at - stride]! | sets[at + stride]!;
    alive |= sets[at + words]! &= (across | along | (bits & bumpable[word]!)) & floor[word]!;
    before = bits;
    bits = after;
  }
  for (let word = 0; word < stride; word++)
    sets[now + words + word] = sets[now + 2 * words - 1 - word] = 0;
  return alive !== 0;
}
