import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { FLOOR, GUARD, guardMayEnter, offsetOf } from '../rules.ts';
import { bytes } from '../slab.ts';

/** A row and a column in one small integer: `row << shift | col`. */
export type Place = number;

/** Toggles a tile between floor and guard. */
const OCCUPIED = FLOOR ^ GUARD;

/** Leaves a spare column, so that a step off either side is no place on the map. */
export function placeShift(width: number): number {
  return 32 - Math.clz32(width);
}

/** Moves guards by the rules. */
export class Walker {
  readonly shift: number;
  /** By guard, what each of its moves adds to its place. */
  readonly steps: (readonly number[])[] = [];
  /** The claims that the last walk ran into. */
  trespassed: number[] = [];
  /** By place, 1 more than a guard that is left out of walks and may pass there; otherwise 0. */
  #claims: Int16Array | undefined;
  /** The map and the guards that have no moves, by place plus `#margin`. Off the map is no floor. */
  readonly #tiles: Uint8Array;
  readonly #margin: number;

  constructor({ width, height, tiles }: Grid, patrols: readonly Patrol[]) {
    const shift = (this.shift = placeShift(width));
    const margin = (this.#margin = 1 << shift);
    const padded = (this.#tiles = bytes((height + 2) << shift));
    for (let row = 0, cell = 0; row < height; row++) {
      for (let at = (row << shift) + margin, end = at + width; at < end; at++)
        padded[at] = tiles[cell++]!;
    }
    for (const { row, col, moves } of patrols) {
      if (moves === '') padded[(row << shift) + col + margin] = GUARD;
      const steps = new Array<number>(moves.length);
      for (let at = 0; at < moves.length; at++) {
        const offset = offsetOf(moves[at]!);
        steps[at] = (offset.row << shift) + offset.col;
      }
      this.steps.push(steps);
    }
  }

  get claims(): Int16Array {
    return (this.#claims ??= new Int16Array(this.#tiles.length));
  }

  /** Whether only a guard that moves could block a step to a place, which may be just off the map. */
  isOpen(place: Place): boolean {
    return guardMayEnter(this.#tiles[place + this.#margin]!);
  }

  /**
   * Fills `places` with those of some guards from tick `first` on, a tick after another.
   * They move in order, each blocked by the others where they stand at that moment.
   */
  walk(guards: readonly number[], start: readonly Place[], first: number, places: Place[]): void {
    const tiles = this.#tiles;
    const margin = this.#margin;
    const claims = this.#claims;
    const count = guards.length;
    const end = places.length;
    this.trespassed = [];
    // Each slot first holds the step that leads to it.
    for (let slot = 0; slot < count; slot++) {
      const steps = this.steps[guards[slot]!]!;
      tiles[(places[slot] = start[slot]!) + margin]! ^= OCCUPIED;
      for (let at = slot + count, phase = first % steps.length; at < end; at += count) {
        places[at] = steps[phase]!;
        if (++phase === steps.length) phase = 0;
      }
    }
    for (let at = count; at < end; at++) {
      const place = places[at - count]!;
      const target = place + places[at]!;
      if (!guardMayEnter(tiles[target + margin]!)) {
        places[at] = place;
        continue;
      }
      if (claims !== undefined && claims[target] !== 0) this.trespassed.push(claims[target]!);
      tiles[place + margin]! ^= OCCUPIED;
      tiles[target + margin] = GUARD;
      places[at] = target;
    }
    for (let at = end - count; at < end; at++) tiles[places[at]! + margin]! ^= OCCUPIED;
  }
}
