import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { FLOOR, GUARD, guardMayEnter, offsetOf } from '../rules.ts';

/** A row and a column in one small integer: `row << shift | col`. */
export type Place = number;

export const NO_CELL = -1;

/** Toggles a tile between floor and guard. */
const OCCUPIED = FLOOR ^ GUARD;

/** Moves guards by the rules. */
export class Walker {
  /** Leaves a spare column, so that a step off either side is no place on the map. */
  readonly shift: number;
  /** By guard, what each of its moves adds to its place. */
  readonly steps: readonly (readonly number[])[];
  /** By cell, 1 more than a guard that was left out of `walk` and may pass there; otherwise 0. */
  claims: Int16Array | undefined;
  /** The claims that the last walk ran into. */
  readonly trespassed: number[] = [];
  readonly #width: number;
  readonly #end: Place;
  /** The map, with the guards that have no moves. */
  readonly tiles: Uint8Array;

  constructor({ width, height, tiles }: Grid, patrols: readonly Patrol[]) {
    this.shift = placeShift(width);
    this.#width = width;
    this.#end = height << this.shift;
    this.tiles = tiles.slice();
    this.steps = patrols.map(({ row, col, moves }) => {
      if (moves === '') this.tiles[row * width + col] = GUARD;
      const steps = new Array<number>(moves.length);
      for (let at = 0; at < moves.length; at++) {
        const offset = offsetOf(moves[at]!);
        steps[at] = (offset.row << this.shift) + offset.col;
      }
      return steps;
    });
  }

  cellOf(place: Place): number {
    const row = place >> this.shift;
    const col = place - (row << this.shift);
    return place < 0 || place >= this.#end || col >= this.#width
      ? NO_CELL
      : row * this.#width + col;
  }

  /**
   * Fills `places` with those of some guards from tick `first` on, a tick after another.
   * They move in order, each blocked by the others where they stand at that moment.
   */
  walk(guards: readonly number[], start: readonly Place[], first: number, places: Place[]): void {
    const { tiles, claims, trespassed } = this;
    trespassed.length = 0;
    const count = guards.length;
    const steps = guards.map((guard) => this.steps[guard]!);
    const phases = steps.map(({ length }) => first % length);
    const cells = start.map((place) => this.cellOf(place));
    for (let slot = 0; slot < count; slot++) {
      places[slot] = start[slot]!;
      tiles[cells[slot]!]! ^= OCCUPIED;
    }
    for (let at = 0; at < places.length - count;) {
      for (let slot = 0; slot < count; slot++, at++) {
        const own = steps[slot]!;
        const phase = phases[slot]!;
        phases[slot] = phase + 1 === own.length ? 0 : phase + 1;
        let place = places[at]!;
        const target = place + own[phase]!;
        const cell = this.cellOf(target);
        if (cell !== NO_CELL && guardMayEnter(tiles[cell]!)) {
          if (claims !== undefined && claims[cell] !== 0) trespassed.push(claims[cell]!);
          tiles[cells[slot]!]! ^= OCCUPIED;
          tiles[cell]! ^= OCCUPIED;
          cells[slot] = cell;
          place = target;
        }
        places[at + count] = place;
      }
    }
    for (const cell of cells) tiles[cell]! ^= OCCUPIED;
  }
}

export function placeShift(width: number): number {
  return 32 - Math.clz32(width);
}
