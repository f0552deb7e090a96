import type { View } from '@tileturn/core';
import { firstOf } from '../bits.ts';
import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { inRange, reachAcross, type Position } from '../rules.ts';
import { commonPeriod } from './loops.ts';
import { Tracks, type Page } from './tracks.ts';
import { placeShift } from './walker.ts';

export const NOBODY = -1;

/** The largest tick that JavaScript engines keep as a small integer, which compares quickest. */
const MAX_SMALL_TICK = 2 ** 30 - 1;

/** From tick `start` on, all guards repeat themselves every `length` ticks. */
interface Cycle {
  readonly start: number;
  readonly length: number;
}

/**
 * The guards' whole future. A tick is the number of turns played, until the guards are back where
 * they were at an earlier tick, at the same points of their patrols: `after` and `later` then give
 * that one. So a guard's next move is always `moves[tick % moves.length]`.
 *
 * One timeline serves every game on a level, because a player who could block a guard would stand
 * next to it, and so has been shot before it moves.
 */
export class Timeline {
  readonly #grid: Grid;
  readonly #patrols: readonly Patrol[];
  readonly #shift: number;
  #tracks: Tracks | undefined;
  #cycle: Cycle | undefined;
  /** No tick before this one repeats an earlier one. */
  #firstRepeat: number;

  constructor(grid: Grid, patrols: readonly Patrol[]) {
    this.#grid = grid;
    this.#patrols = patrols;
    this.#shift = placeShift(grid.width);
    this.#firstRepeat = Math.min(MAX_SMALL_TICK, roundOf(patrols)) | 0;
  }

  get tracks(): Tracks {
    return (this.#tracks ??= new Tracks(this.#grid, this.#patrols));
  }

  after(tick: number): number {
    return tick + 1 < this.#firstRepeat ? tick + 1 : this.later(tick, 1);
  }

  later(tick: number, turns: number): number {
    const sum = tick + turns;
    if (sum >= this.#firstRepeat && !this.#cycle) this.#lookForCycle(sum);
    const cycle = this.#cycle;
    if (!cycle || sum < cycle.start) return sum;
    return cycle.start + ((sum - cycle.start) % cycle.length);
  }

  positionOf(tick: number, guard: number): Position {
    const { tracks } = this;
    const place = tracks.placeOn(tracks.pageAt(tick), tick, guard);
    return { row: place >> this.#shift, col: place & ((1 << this.#shift) - 1) };
  }

  /** The first guard that hits a cell of the map. */
  guardHitting(tick: number, row: number, col: number): number {
    return this.#firstHitting(tick, tick, row, col);
  }

  /** Whether a player who ends a move on a cell of the map lives: no guard hits it now or next. */
  isSafe(tick: number, row: number, col: number): boolean {
    return this.#firstHitting(tick, tick + 1, row, col) === NOBODY;
  }

  /**
   * Sets `flag` on the cells of a view that a guard hits, walls and cells off the map among them.
   * The view's rows follow each other from `cells[offset]` on.
   */
  markHits(tick: number, view: View, cells: Uint8Array, flag: number, offset = 0): void {
    const { tracks } = this;
    const page = tracks.pageAt(tick);
    const { x, y, width, height } = view;
    for (const guard of this.guardsNear(tick, view)) {
      const range = tracks.ranges[guard]!;
      const place = tracks.placeOn(page, tick, guard);
      const row = (place >> this.#shift) - y;
      const col = (place & ((1 << this.#shift) - 1)) - x;
      const bottom = Math.min(row + range, height - 1);
      for (let line = Math.max(row - range, 0); line <= bottom; line++) {
        const reach = reachAcross(range, line - row);
        const start = offset + line * width;
        const last = start + Math.min(col + reach, width - 1);
        for (let at = start + Math.max(col - reach, 0); at <= last; at++) cells[at]! |= flag;
      }
    }
  }

  /** The guards that may hit into a view at a tick or the next, in file order. A few may not. */
  guardsNear(tick: number, view: View): number[] {
    return this.tracks.indexOf(this.tracks.pageAt(tick)).nearView(view);
  }

  #firstHitting(tick: number, lastTick: number, row: number, col: number): number {
    const { tracks } = this;
    const page = tracks.pageAt(tick);
    const index = tracks.indexOf(page);
    for (let words = index.wordsNear(row, col); words !== 0; words &= words - 1) {
      const word = firstOf(words);
      for (let near = index.nearCell(word, row, col); near !== 0; near &= near - 1) {
        const guard = 32 * word + firstOf(near);
        const range = tracks.ranges[guard]!;
        for (let each = tick; each <= lastTick; each++) {
          const place = tracks.placeOn(page, each, guard);
          const colsAway = (place & ((1 << this.#shift) - 1)) - col;
          if (inRange(range, (place >> this.#shift) - row, colsAway)) return guard;
          // One step cannot bring it into range.
          if (!inRange(range + 1, (place >> this.#shift) - row, colsAway)) break;
        }
      }
    }
    return NOBODY;
  }

  /**
   * Finds out whether the guards repeat by `tick`. A loop that first repeats at tick n may be found
   * only by tick 4n, so this simulates that far ahead. Loops longer than `sure` can be missed, so a
   * cycle that is found after that is taken to start where it was found.
   */
  #lookForCycle(tick: number): void {
    const { tracks } = this;
    const sure = Tracks.longestLoop(this.#patrols.length);
    const checked = Math.min(sure, 2 ** Math.ceil(Math.log2(tick)));
    tracks.pageAt(Math.max(tick, tracks.firstLoopCheck, 2 * checked));
    const { last } = tracks;
    if (!last) {
      this.#firstRepeat = Math.max(checked + 1, tick < sure ? 0 : tracks.end);
      return;
    }

    const length = commonPeriod(last.roster.loops.map((loop) => loop!.places.length));
    if (length === Infinity) {
      this.#firstRepeat = Infinity;
      return;
    }
    const start = last.first <= 2 * sure ? this.#cycleStart(last, length) : last.first;
    this.#cycle = { start, length };
    this.#firstRepeat = Math.min(MAX_SMALL_TICK, start + length) | 0;
  }

  /** The first tick at which the guards stand as they do `length` ticks later, by bisection. */
  #cycleStart(last: Page, length: number): number {
    const { tracks } = this;
    const repeats = (from: number): boolean =>
      this.#patrols.every(
        (_, guard) =>
          tracks.placeOn(tracks.pageAt(from), from, guard) ===
          tracks.placeOn(last, from + length, guard),
      );
    let start = last.first;
    for (let low = 0; low < start;) {
      const middle = (low + start) >> 1;
      if (repeats(middle)) start = middle;
      else low = middle + 1;
    }
    return start;
  }
}

/** The ticks until all guards are at the start of their moves at once. */
function roundOf(patrols: readonly Patrol[]): number {
  return commonPeriod(patrols.map(({ moves }) => moves.length || 1));
}
