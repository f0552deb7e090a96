import { stateBudget, type Solution, type SolveOptions } from '@tileturn/core';
import { MOVES, offsetOf } from '../rules.ts';
import { checkState, status, type State } from '../state.ts';
import {
  bitMapOf,
  bitOf,
  clearRanges,
  clearRing,
  distanceOf,
  type BitMap,
  type Box,
} from './bit-map.ts';
import { Layers } from './layers.ts';

/** A state here is one word: up to 32 cells of a row at one tick. It takes 8 bytes. */
const MAX_STATES = 24_000_000;

/** Moves beyond the walking distance that the first sweep allows. Each further one allows more. */
const FIRST_SLACK = 14;

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  checkState(state);
  const budget = { left: stateBudget(options, MAX_STATES) };
  if (status(state) === 'won') return { result: 'solved', moves: '' };
  if (status(state) === 'lost') return { result: 'unsolvable' };

  const map = bitMapOf(state.level);
  // Not the player's own cell, which at the start may lie in the range of a guard that never moves.
  const ways = MOVES.map(offsetOf).map(({ row, col }) =>
    distanceOf(map, bitOf(map.stride, state.row + row, state.col + col)),
  );
  const walk = 1 + Math.min(...ways);
  if (walk === Infinity) return { result: 'unsolvable' };

  for (let slack = FIRST_SLACK; ; slack *= 6) {
    const solution = sweep(state, map, walk + slack, budget);
    if (solution) return solution;
  }
}

/**
 * Breadth-first search, a tick at a time and 32 cells at once, among the runs that can still win
 * within `limit` moves. Gives nothing if there is none, but a longer run might win.
 */
function sweep(
  from: State,
  map: BitMap,
  limit: number,
  budget: { left: number },
): Solution | undefined {
  const { level } = from;
  const { stride, open } = map;
  const exit = bitOf(stride, level.exit.row, level.exit.col);
  const reached = new Int32Array(open.length);
  const touched = new Int32Array(open.length);
  /** The open cells from which the exit can still be reached within the limit. */
  const inTime = open.slice();
  for (let far = limit; far < map.rings.length; far++) clearRing(inTime, map, far);
  /** Once the guards repeat themselves: by tick, the cells that were already tried. */
  const tried = new Map<number, Int32Array>();
  let repeating = false;
  let cutOff = 0;

  const layers = new Layers();
  const start = bitOf(stride, from.row, from.col);
  layers.begin(1);
  layers.add(start >> 5, 1 << start);

  for (let { tick } = from, moves = 1; layers.end > layers.start; moves++) {
    const count = spread(layers, map, reached, touched);
    if ((budget.left -= count) < 0) return { result: 'gave-up' };

    const next = level.timeline.after(tick);
    // Guards count against the budget too, so that it bounds time as well as memory.
    budget.left -= clearRanges(reached, boxAround(layers, stride), level, tick);
    const escaped = (reached[exit >> 5]! & (1 << exit)) !== 0;

    repeating ||= next <= tick;
    tick = next;
    let old = repeating ? tried.get(tick) : undefined;
    if (repeating && !old) {
      tried.set(tick, (old = new Int32Array(open.length)));
      budget.left -= open.length / 2 + 16;
    }

    layers.begin(count);
    if (escaped) return { result: 'solved', moves: layers.movesToExit(level, stride) };
    for (let index = 0; index < count; index++) {
      const word = touched[index]!;
      let bits = reached[word]! & open[word]!;
      reached[word] = 0;
      if (old) {
        bits &= ~old[word]!;
        old[word]! |= bits;
      }
      cutOff |= bits & ~inTime[word]!;
      bits &= inTime[word]!;
      if (bits !== 0) layers.add(word, bits);
    }
    clearRing(inTime, map, limit - moves);
  }
  return cutOff !== 0 ? undefined : { result: 'unsolvable' };
}

/** Marks every cell one move from the newest layer, lists the words marked, and counts them. */
function spread(
  layers: Layers,
  { stride, bumpable }: BitMap,
  reached: Int32Array,
  touched: Int32Array,
): number {
  const { pairs, start, end } = layers;
  let count = 0;
  for (let at = start; at < end; at += 2) {
    const word = pairs[at]!;
    const bits = pairs[at + 1]!;
    count = mark(reached, touched, count, word - stride, bits);
    count = mark(
      reached,
      touched,
      count,
      word,
      (bits << 1) | (bits >>> 1) | (bits & bumpable[word]!),
    );
    count = mark(reached, touched, count, word + stride, bits);
    if (bits & 1) count = mark(reached, touched, count, word - 1, 1 << 31);
    if (bits < 0) count = mark(reached, touched, count, word + 1, 1);
  }
  return count;
}

function mark(
  reached: Int32Array,
  touched: Int32Array,
  count: number,
  word: number,
  bits: number,
): number {
  const before = reached[word]!;
  reached[word] = before | bits;
  if (before === 0) touched[count++] = word;
  return count;
}

/** Holds every cell one move from the newest layer. */
function boxAround({ pairs, start, end }: Layers, stride: number): Box {
  const box = { top: 0x3fffffff, bottom: 0, left: 0x3fffffff, right: 0 };
  for (let at = start; at < end; at += 2) {
    const bits = pairs[at + 1]!;
    const row = ((pairs[at]! / stride) | 0) - 1;
    const col = 32 * (pairs[at]! % stride);
    box.top = Math.min(box.top, row - 1);
    box.bottom = Math.max(box.bottom, row + 1);
    box.left = Math.min(box.left, col + 30 - Math.clz32(bits & -bits));
    box.right = Math.max(box.right, col + 32 - Math.clz32(bits));
  }
  return box;
}
