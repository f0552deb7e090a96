import { GuardIndex } from './guard-index.ts';
import type { Patrol } from './guards.ts';
import { tileAt, type Grid } from './map.ts';
import { GUARD, guardMayEnter, FLOOR, offsetOf, type Position } from './rules.ts';

/** Where the guards stand at one tick. */
export interface Frame {
  /** Once the patrols are seen to repeat, this runs in circles with them. */
  readonly tick: number;
  /** Row and column of the first guard, then of the second, and so on. */
  readonly places: readonly number[];
}

export function placeOf({ places }: Frame, guard: number): Position {
  return { row: places[2 * guard]!, col: places[2 * guard + 1]! };
}

/** Kept frames take about 32 MB at most. Later ones are worked out afresh whenever they are needed. */
const KEPT_NUMBERS = 4_000_000;
const NUMBERS_PER_FRAME = 16;

/**
 * The guards' whole future, worked out as far as it is asked for.
 *
 * One timeline serves every game on a level, because a player who could block a guard would stand
 * next to it, and so has been shot before it moves.
 */
export class Timeline {
  readonly first: Frame;
  /** Covers every frame that has been handed out. */
  readonly guardIndex: GuardIndex;
  /** Each guard's moves. */
  readonly #offsets: readonly (readonly Position[])[];
  /** Scratch space: the grid, with guards in the `#drawn` places. */
  readonly #grid: Grid;
  #drawn: readonly number[] = [];
  /** Each kept frame's successor, by tick. */
  readonly #following: Frame[] = [];
  readonly #keptFrames: number;
  /** Ticks until all guards are at the start of their moves at once; Infinity if beyond keeping. */
  readonly #round: number;
  /** Patrols drift, so it may take several rounds until one starts as an earlier one did. */
  readonly #roundStarts = new Map<string, Frame>();

  constructor({ width, height, tiles }: Grid, patrols: readonly Patrol[]) {
    this.#offsets = patrols.map(({ moves }) => moves.split('').map(offsetOf));
    this.#grid = { width, height, tiles: tiles.slice() };
    this.guardIndex = new GuardIndex(this.#grid, patrols);
    this.#keptFrames = KEPT_NUMBERS / (NUMBERS_PER_FRAME + 2 * patrols.length);
    const places: number[] = [];
    let round = 1;
    for (const { row, col, moves } of patrols) {
      places.push(row, col);
      if (round <= this.#keptFrames) round = leastCommonMultiple(round, moves.length || 1);
    }
    this.#round = round <= this.#keptFrames ? round : Infinity;
    this.first = this.#firstAlike({ tick: 0, places });
  }

  after(frame: Frame): Frame {
    if (frame.tick < this.#following.length) return this.#following[frame.tick]!;
    const next = this.#advance(frame);
    if (frame.tick >= this.#keptFrames) return next;
    return (this.#following[frame.tick] = this.#firstAlike(next));
  }

  #firstAlike(frame: Frame): Frame {
    if (frame.tick % this.#round !== 0) return frame;
    const key = frame.places.join();
    if (!this.#roundStarts.has(key)) this.#roundStarts.set(key, frame);
    return this.#roundStarts.get(key)!;
  }

  /** Guards move in order, each blocked by the others where they stand at that moment. */
  #advance({ tick, places: before }: Frame): Frame {
    const grid = this.#grid;
    const { tiles, width } = grid;
    if (before !== this.#drawn) {
      this.#draw(this.#drawn, FLOOR);
      this.#draw(before, GUARD);
    }
    const places = before.slice();
    for (let guard = 0, at = 0; at < places.length; guard++, at += 2) {
      const offsets = this.#offsets[guard]!;
      if (offsets.length === 0) continue;
      const offset = offsets[tick % offsets.length]!;
      const row = places[at]! + offset.row;
      const col = places[at + 1]! + offset.col;
      if (!guardMayEnter(tileAt(grid, row, col))) continue;
      tiles[places[at]! * width + places[at + 1]!] = FLOOR;
      tiles[row * width + col] = GUARD;
      places[at] = row;
      places[at + 1] = col;
      if (offset.row === 0) this.guardIndex.addColumn(guard, col);
      else this.guardIndex.addRow(guard, row);
    }
    this.#drawn = places;
    return { tick: tick + 1, places };
  }

  #draw(places: readonly number[], tile: number): void {
    const { tiles, width } = this.#grid;
    for (let at = 0; at < places.length; at += 2)
      tiles[places[at]! * width + places[at + 1]!] = tile;
  }
}

function leastCommonMultiple(one: number, other: number): number {
  let multiple = one;
  while (multiple % other !== 0) multiple += one;
  return multiple;
}
