// Breadth-first search by delay: the moves that a run has lost against a walk through the walls. A
// step down or right on the mirrored map adds none, a bump one and any other step two. So one pass
// over the diagonals finds all the runs of a delay, however long, and most wins take a few passes.
//
// The `| 0` in the loops of this folder spares the engine a test of type or overflow at each use.

import type { Effort, Solution } from '@tileturn/core';
import type { Level } from '../../level.ts';
import type { State } from '../../state.ts';
import { traceBack } from '../trace-back.ts';
import { diagonalOf, Diagonals, wordsFor } from './diagonals.ts';
import { Hits, MOST_RANGE } from './hits.ts';
import { BUMPABLE, LIVED, MOST_WORDS, MOST_WORDS_IN_ALL, OPEN, SETS } from './sets.ts';

const MOST_DELAY = 500;
/** Where a set has more words than this, A* is quicker if the walls alone delay a run past `DETOUR`. */
const LARGE = 400;
const DETOUR = 8;
/** Of width plus height. The timeline keeps that many ticks at hand for any number of guards. */
const MOST_SPAN = 1000;

/** Gives a solution if it is quick to find, and otherwise how many delays it has ruled out. */
export function flood(from: State, effort: Effort): Solution | number {
  const { level } = from;
  const range = level.patrols.reduce((longest, patrol) => Math.max(longest, patrol.range), 0);
  const depth = range > MOST_RANGE ? 0 : depthFor(level, effort);
  if (depth === 0) return 0;
  const map = new Diagonals(level, from);
  const start = map.cellAt(from.row, from.col);
  const exit = map.cellAt(level.exit.row, level.exit.col);
  const direct = diagonalOf(exit) - diagonalOf(start);
  const hits = new Hits(from, map, range);
  if (map.words > LARGE && forcesDetour(map, hits, start, exit)) return DETOUR;

  try {
    for (let delay = 0, lastAlive = 0; delay < depth; delay++) {
      if (delay > hits.through) hits.draw(delay + (delay >> 2), direct + depth);
      if (delay === 1) map.markBumpable();
      if (spread(map, hits, delay, start)) lastAlive = delay;
      else if (delay > lastAlive + 1) return { result: 'unsolvable' };
      if (!map.has(livedAt(map, delay), exit)) continue;

      const wasOn = (cell: number, moves: number): boolean => {
        const lost = moves + diagonalOf(start) - diagonalOf(cell);
        return map.has(livedAt(map, lost), cell);
      };
      return { result: 'solved', moves: traceBack(map, exit, direct + delay, wasOn) };
    }
  } finally {
    hits.clear();
  }
  effort.spend((depth * map.words) >> 1);
  return depth;
}

/** How many delays are worth a flood. It may be none. */
function depthFor(level: Level, effort: Effort): number {
  const span = level.width + level.height;
  const words = wordsFor(level);
  if (span > MOST_SPAN || words > MOST_WORDS) return 0;
  const affordable = Math.min(MOST_WORDS_IN_ALL, effort.maxStates / 2) / words;
  return Math.floor(Math.min(MOST_DELAY, 4 * span, affordable));
}

/** Whether the walls alone delay every run past `DETOUR`. No guard may have been drawn yet. */
function forcesDetour(map: Diagonals, hits: Hits, start: number, exit: number): boolean {
  for (let delay = 0; delay <= DETOUR; delay++) {
    spread(map, hits, delay, start);
    if (map.has(livedAt(map, delay), exit)) return false;
  }
  return true;
}

/** The set of the cells where the player lives with a delay. */
function livedAt({ words }: Diagonals, delay: number): number {
  return (LIVED + delay * words) | 0;
}

/** Fills the set `livedAt` a delay. False if it is empty. */
function spread(map: Diagonals, hits: Hits, delay: number, start: number): boolean {
  const width = map.width | 0;
  const words = map.words | 0;
  const isTall = map.height > 32;
  const now = livedAt(map, delay);
  const bumped = (now - words) | 0;
  const turned = (bumped - words + 1) | 0;
  // Guards shoot before and after they move, and a tick earlier on the same cell is a delay less.
  const before = hits.setAt(delay - 1);
  const after = hits.setAt(delay);

  const first = delay === 0 ? map.wordOf(start) | 0 : 0;
  let bits = delay === 0 ? 1 << start : 0;
  let alive = bits;
  for (let word = 0; word < first; word++) SETS[now + word] = 0;
  SETS[now + first] = bits;
  for (let word = (first + 1) | 0; word < words; word++) {
    const back = SETS[(turned + word) | 0]!;
    const waiting = SETS[(bumped + word) | 0]! & SETS[(BUMPABLE + word) | 0]!;
    let reached = back | (back >>> 1) | waiting;
    if (isTall) {
      if (word > width) reached |= SETS[(now + word - width - 1) | 0]! >>> 31;
      if (word + width + 1 < words) reached |= SETS[(turned + word + width) | 0]! << 31;
    }
    const hit = SETS[(before + word) | 0]! | SETS[(after + word) | 0]!;
    bits = (reached | bits | (bits << 1)) & SETS[OPEN + word]! & ~hit;
    alive |= SETS[(now + word) | 0] = bits;
  }
  return alive !== 0;
}
