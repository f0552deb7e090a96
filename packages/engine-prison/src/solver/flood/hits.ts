import type { State } from '../../state.ts';
import { diagonalOf, rowOf, type Diagonals } from './diagonals.ts';
import { HIT, SETS } from './sets.ts';

/** The rows that a guard hits have to fit in a word. */
export const MOST_RANGE = 15;

/** For each delay, the set of the cells that a guard hits when a run with that delay gets there. */
export class Hits {
  /** The last delay whose set is whole. */
  through = -1;
  readonly #from: State;
  readonly #map: Diagonals;
  readonly #range: number;
  /** Words from a set to the next. What is drawn off the map falls between them. */
  readonly #pitch: number;
  /** By guard, the moves after which it is drawn next. */
  readonly #moves: number[];

  /** No guard hits farther than `range`. */
  constructor(from: State, map: Diagonals, range: number) {
    this.#from = from;
    this.#map = map;
    this.#range = range;
    this.#pitch = map.words + range;
    this.#moves = from.level.patrols.map(() => 0);
  }

  /** A guard that is drawn for delay -1 also reaches into some sets before that. */
  setAt(delay: number): number {
    return (HIT + Math.imul(delay + 2 * this.#range + 2, this.#pitch)) | 0;
  }

  /**
   * Makes the sets whole from delay -1 through another, for runs of fewer than `horizon` moves.
   *
   * A guard has a delay too: that of a run that would meet it. A move adds 0, 1 or 2 to it, so only
   * a few of the guard's ticks matter to each set, and those before them can be skipped.
   */
  draw(through: number, horizon: number): void {
    const { level, tick, row, col } = this.#from;
    const { tracks } = level.timeline;
    const shift = tracks.walker.shift | 0;
    const map = this.#map;
    const first = diagonalOf(map.cellAt(row, col));
    this.through = through;
    for (let guard = 0; guard < tracks.ranges.length; guard++) {
      const range = tracks.ranges[guard]! | 0;
      let moves = this.#moves[guard]! | 0;
      for (; moves < horizon; moves++) {
        const place = tracks.placeOn(tracks.pageAt(tick + moves), tick + moves, guard);
        const cell = map.cellAt(place >> shift, place & ((1 << shift) - 1));
        const delay = moves + first - diagonalOf(cell);
        if (delay - range > through) break;
        if (delay + range < -1) moves += (-2 - range - delay) >> 1;
        else drawGuard(map, this.setAt(delay + range), this.#pitch, cell, range);
      }
      this.#moves[guard] = moves;
    }
  }

  clear(): void {
    SETS.fill(0, HIT, this.setAt(this.through + 2 * this.#range + 2));
  }
}

/**
 * A guard hits a few rows of each diagonal near its own. The first of those diagonals is in `set`,
 * and each further one in the set before.
 */
function drawGuard(map: Diagonals, set: number, pitch: number, cell: number, range: number): void {
  const top = rowOf(cell) - range;
  const bottom = Math.min(map.height - 1, rowOf(cell) + range);
  const next = (1 - pitch) | 0;
  for (let first = Math.max(0, top) & ~31; first <= bottom; first += 32) {
    const skipped = Math.max(0, top - first);
    const cut = (skipped - top + first) | 0;
    let at = (set + diagonalOf(cell) - range + Math.imul(first >> 5, map.width)) | 0;
    let rows = (2 << range) - 1;
    SETS[at]! |= (rows << skipped) >>> cut;
    for (let pair = 0; pair < range; pair++) {
      SETS[(at = (at + next) | 0)]! |= ((rows & (rows << 1)) << skipped) >>> cut;
      SETS[(at = (at + next) | 0)]! |= ((rows <<= 1) << skipped) >>> cut;
    }
  }
}
