// The flood: the quick search that settles most levels. It is Hadlock's minimum detour algorithm for
// mazes, with time added, on bit sets that hold 32 cells to a word.
//
// The map is mirrored so that the exit lies below and to the right of the start. A cell's *progress*
// is the rows plus the columns by which it lies that way from the start. A run's *delay* is its
// moves less the progress of its cell. So a step down or right adds 0 to the delay, a bump 1, and a
// step up or left 2, and the win with the least delay is a shortest one.
//
// For delay 0, 1, 2 and so on, the flood finds the set of the cells where the player can be alive
// with that delay. Here `o` marks them, on a map with no guard:
//
//      progress         delay 0          delay 1          delay 2
//      0 1 2 3 4        P o o o o        o o o o o        o o o o o
//      1 2 # # #        o o # # #        o o # # #        o o # # #
//      2 3 # 5 6        o o # . E        o o # . E        o o # o o    <- won in 6 + 2 moves
//      3 4 5 6 7        o o o o o        o o o o o        o o o o o
//
// A cell is entered from above or from the left with the same delay, so one pass in reading order
// finds a whole set, however long its paths are. A search by moves needs a pass for each move.
//
// A cell and a delay also fix the turn: it is the delay plus the cell's progress. So the cells that
// the guards hit make one set for each delay too, which `hits.ts` draws.

import type { Effort, Solution } from '@tileturn/core';
import type { Level } from '../../level.ts';
import type { State } from '../../state.ts';
import { BitMap } from '../bit-map.ts';
import { traceBack } from '../trace-back.ts';
import { Hits } from './hits.ts';
import { SetsByDelay } from './sets-by-delay.ts';

/** Past any of these, the breadth-first search of `sweep.ts` is quicker. */
const MOST_RANGE = 8;
const MOST_DELAY = 500;
/** About so many, in the player's sets of all delays together. */
const MOST_WORDS = 16_000;
/** Width plus height. The flood keeps the guards' places for up to so many turns, plus its delays. */
const MOST_SPAN = 1000;

/** Gives a solution if it is quick to find, and otherwise how many delays it has ruled out. */
export function flood(from: State, effort: Effort): Solution | number {
  const { level } = from;
  const longestRange = level.patrols.reduce((longest, { range }) => Math.max(longest, range), 1);
  const delays = longestRange > MOST_RANGE ? 0 : delaysToTry(level, effort);
  if (delays === 0) return 0;
  const corner = {
    row: level.exit.row < from.row ? level.height - 1 : 0,
    col: level.exit.col < from.col ? level.width - 1 : 0,
  };
  // What a guard hits past an edge falls into the margin, where it does no harm.
  const map = new BitMap(level, corner, longestRange);
  const start = map.bitOf(from);
  const exit = map.bitOf(level.exit);
  const origin = map.rowPlusCol(start);
  const progressOf = (cell: number): number => map.rowPlusCol(cell) - origin;

  const hits = new Hits(from, map, progressOf(exit) + delays);
  const alive = new SetsByDelay(map);
  alive.add(0, start);
  for (let delay = 0, lastAlive = 0; delay < delays; delay++) {
    if (spread(map, hits.through(delay), alive, delay)) lastAlive = delay;
    // No move adds more than 2, so all that follows two empty sets is empty.
    else if (delay === lastAlive + 2) return { result: 'unsolvable' };
    if (!alive.has(delay, exit)) continue;

    const wasOn = (cell: number, moves: number): boolean =>
      alive.has(moves - progressOf(cell), cell);
    return { result: 'solved', moves: traceBack(map, exit, progressOf(exit) + delay, wasOn) };
  }
  effort.spend((delays * map.floor.length) / 2);
  return delays;
}

/** Fills in the cells where the player is alive with a delay, and tells whether there are any. */
function spread(map: BitMap, hits: SetsByDelay, alive: SetsByDelay, delay: number): boolean {
  const { stride, floor, bumpable } = map;
  alive.makeRoom(delay);
  const cells = alive.words;
  const hit = hits.words;
  // Where the sets of this delay and of the two before it begin, in either array.
  const same = alive.startOf(delay);
  const oneLess = alive.startOf(delay - 1);
  const twoLess = alive.startOf(delay - 2);

  let any = 0;
  for (let word = stride; word < floor.length - stride; word++) {
    const fromAbove = cells[same + word - stride]!;
    const fromLeft = cells[same + word - 1]! >>> 31;
    const byBump = cells[oneLess + word]! & bumpable[word]!;
    const fromBelow = cells[twoLess + word + stride]!;
    const fromRight = (cells[twoLess + word]! >>> 1) | (cells[twoLess + word + 1]! << 31);
    // Guards shoot before and after they move. On the same cell, a turn earlier is a delay less.
    const safe = floor[word]! & ~(hit[oneLess + word]! | hit[same + word]!);
    const entered = (fromAbove | fromLeft | byBump | fromBelow | fromRight) & safe;
    // The set holds the start already, where nothing is checked before the first move.
    any |= cells[same + word] = walkRight(cells[same + word]! | entered, safe);
  }
  return any !== 0;
}

/**
 * Adds to some cells of a word all that can be reached by walking right over safe ones. Columns rise
 * with the bits, so the carry of an addition does the walking. In the order of the columns:
 *
 *      safe      1 1 1 1 0 1 1
 *      cells     0 1 0 0 0 0 0
 *      sum       1 0 0 0 1 1 1
 *      result    0 1 1 1 0 0 0     the safe cells that the sum has cleared
 */
function walkRight(cells: number, safe: number): number {
  const sum = (safe | cells) + cells;
  return cells | (safe & ~sum);
}

/** How many delays are worth a flood. It may be none. */
function delaysToTry({ width, height }: Level, effort: Effort): number {
  const span = width + height;
  const words = (height + 2) * Math.ceil(width / 32);
  if (span > MOST_SPAN) return 0;
  const affordable = Math.min(MOST_WORDS, effort.maxStates / 2) / words;
  return Math.floor(Math.min(MOST_DELAY, 4 * span, affordable));
}
