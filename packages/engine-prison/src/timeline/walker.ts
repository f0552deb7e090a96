import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { guardMayEnter, offsetOf } from '../rules.ts';
import { bytes } from '../slab.ts';

/** A row and a column in one small integer: `row << shift | col`. */
export type Place = number;

/** Leaves a spare column, so that a step off either side is no place on the map. */
export function placeShift(width: number): number {
  return 32 - Math.clz32(width);
}

/** Moves guards by the rules. */
export class Walker {
  readonly shift: number;
  /** By guard, what each of its moves adds to its place. */
  readonly steps: (readonly number[])[] = [];
  /** Whether the last walk entered a place that has a claim. */
  hasTrespassed = false;
  /** By place, 1 more than a guard that is left out of walks and may pass there; otherwise 0. */
  #claims: Int16Array | undefined;
  /** By place plus `#margin`, 1 where a guard may step. Guards that have no moves count as walls. */
  readonly #free: Uint8Array;
  readonly #margin: number;

  constructor({ width, height, tiles }: Grid, patrols: readonly Patrol[]) {
    const shift = (this.shift = placeShift(width));
    const margin = (this.#margin = 1 << shift);
    const free = (this.#free = bytes((height + 2) << shift));
    for (let row = 0, cell = 0; row < height; row++) {
      for (let at = (row << shift) + margin, end = at + width; at < end; at++)
        free[at] = Number(guardMayEnter(tiles[cell++]!));
    }
    for (const { row, col, moves } of patrols) {
      if (moves === '') free[(row << shift) + col + margin] = 0;
      const steps = new Array<number>(moves.length);
      for (let at = 0; at < moves.length; at++) {
        const offset = offsetOf(moves[at]!);
        steps[at] = (offset.row << shift) + offset.col;
      }
      this.steps.push(steps);
    }
  }

  get claims(): Int16Array {
    return (this.#claims ??= new Int16Array(this.#free.length));
  }

  /** Whether only a guard that moves could block a step to a place, which may be just off the map. */
  isOpen(place: Place): boolean {
    return this.#free[place + this.#margin] === 1;
  }

  /**
   * Fills `places` with those of some guards from tick `first` on, a tick after another.
   * They move in order, each blocked by the others where they stand at that moment.
   */
  walk(
    guards: readonly number[],
    start: readonly Place[],
    first: number,
    places: Int32Array,
  ): void {
    const free = this.#free;
    const margin = this.#margin;
    const claims = this.#claims;
    const count = guards.length;
    const end = places.length;
    // Each slot first holds the step that leads to it.
    for (let slot = 0; slot < count; slot++) {
      const steps = this.steps[guards[slot]!]!;
      free[(places[slot] = start[slot]!) + margin] = 0;
      for (let at = slot + count, phase = first % steps.length; at < end; at += count) {
        places[at] = steps[phase]!;
        if (++phase === steps.length) phase = 0;
      }
    }
    let claimsMet = 0;
    for (let at = count; at < end; at++) {
      const place = places[at - count]!;
      const step = places[at]!;
      // A mask, because a processor cannot predict a branch on who is blocked.
      const next = (places[at] = place + (step & -free[place + step + margin]!));
      free[place + margin] = 1;
      free[next + margin] = 0;
      if (claims !== undefined) claimsMet |= claims[next]!;
    }
    for (let at = end - count; at < end; at++) free[places[at]! + margin] = 1;
    this.hasTrespassed = claimsMet !== 0;
  }
}
