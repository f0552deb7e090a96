import type { Effort, Solution } from '@tileturn/core';
import type { Grid } from '../map.ts';
import type { State } from '../state.ts';
import { BitMap, clearHits, has, strideFor } from './bit-map.ts';
import { traceBack } from './trace-back.ts';

const MOST_WORDS = 128;
const MOST_MOVES = 511;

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
  const { tracks } = level.timeline;
  const {
    ranges,
    walker: { shift },
  } = tracks;
  const map = new BitMap(level);
  const { stride } = map;
  const words = map.floor.length;
  const sets = (shared ??= new Int32Array(MOST_WORDS * (MOST_MOVES + 1)));
  const exit = map.bitOf(level.exit);
  const start = map.bitOf(from);
  sets.fill(0, 0, words)[start >> 5] = 1 << start;

  const columns = (1 << shift) - 1;
  /** By guard, the moves before which it cannot hit the flood. */
  const quietUntil = ranges.map(() => 0);

  const affordable = effort.maxStates / words / 2;
  const most = Math.floor(Math.min(MOST_MOVES, 4 * (level.width + level.height), affordable));
  for (let moves = 0; moves < most; moves++) {
    const next = (moves + 1) * words;
    if (!spread(sets, moves * words, map)) return { result: 'unsolvable' };

    const tick = from.tick + moves;
    const page = tracks.pageAt(tick);
    for (let guard = 0; guard < ranges.length; guard++) {
      if (moves < quietUntil[guard]!) continue;
      const range = ranges[guard]!;
      const before = tracks.placeOn(page, tick, guard);
      const away = Math.abs((before >> shift) - from.row) + Math.abs((before & columns) - from.col);
      // The flood and the guard close in on each other by two cells a move at most.
      const gap = away - range - moves - 2;
      if (gap > 0) {
        quietUntil[guard] = moves + ((gap + 1) >> 1);
        continue;
      }
      const after = tracks.placeOn(page, tick + 1, guard);
      clearHits(sets, next + stride, stride, shift, range, before, after, 0, level.height - 1);
    }
    if (has(sets, 32 * next + exit)) {
      const wasOn = (bit: number, layer: number): boolean => has(sets, 32 * words * layer + bit);
      return { result: 'solved', moves: traceBack(map, exit, moves + 1, wasOn) };
    }
  }
  effort.spend((most * words) >> 1);
  return undefined;
}

/** Writes the cells one move from the set at `now` as the set after it. False if there were none. */
function spread(sets: Int32Array, now: number, { stride, floor, bumpable }: BitMap): boolean {
  const words = floor.length;
  const end = words - stride;
  let alive = 0;
  let before = 0;
  let bits = sets[now + stride]!;
  for (let word = stride; word < end; word++) {
    const at = now + word;
    const after = sets[at + 1]!;
    const across = (bits << 1) | (before >>> 31) | (bits >>> 1) | (after << 31);
    const along = sets[at - stride]! | sets[at + stride]!;
    sets[at + words] = (across | along | (bits & bumpable[word]!)) & floor[word]!;
    alive |= bits;
    before = bits;
    bits = after;
  }
  for (let word = 0; word < stride; word++)
    sets[now + words + word] = sets[now + words + end + word] = 0;
  return alive !== 0;
}
