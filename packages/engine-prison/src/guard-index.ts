import type { Patrol } from './guards.ts';
import type { Grid } from './map.ts';
import { inRange } from './rules.ts';

export const NOBODY = -1;

const BAND_BITS = 6;
const BANDS = 1 << BAND_BITS;

/**
 * Which guards have ever hit into each band of rows, and each band of columns. Only those in both
 * of a cell's bands can hit it, so a turn tests one or two guards however many there are.
 */
export class GuardIndex {
  readonly #patrols: readonly Patrol[];
  /** A row or column shifted by this is its band. */
  readonly #shift: number;
  /** Sets of guards, 32 to a word: for each word, the bands of rows and then those of columns. */
  readonly #sets: number[];

  constructor({ width, height }: Grid, patrols: readonly Patrol[]) {
    this.#patrols = patrols;
    this.#shift = Math.max(0, 32 - Math.clz32(Math.max(width, height)) - BAND_BITS);
    this.#sets = new Array<number>(2 * BANDS * Math.ceil(patrols.length / 32)).fill(0);
    patrols.forEach(({ row, col }, guard) => {
      this.addRow(guard, row);
      this.addColumn(guard, col);
    });
  }

  /** Notes that a guard has stood in a row. */
  addRow(guard: number, row: number): void {
    this.#mark((guard >> 5) * 2 * BANDS, guard, row);
  }

  addColumn(guard: number, col: number): void {
    this.#mark((guard >> 5) * 2 * BANDS + BANDS, guard, col);
  }

  /** The first guard that hits a cell, from `places` that have all been added. */
  guardHitting(places: readonly number[], row: number, col: number): number {
    const sets = this.#sets;
    const rowBand = row >> this.#shift;
    const colBand = BANDS + (col >> this.#shift);
    for (let at = 0, first = 0; at < sets.length; at += 2 * BANDS, first += 32) {
      for (let near = sets[at + rowBand]! & sets[at + colBand]!; near !== 0; near &= near - 1) {
        const guard = first + 31 - Math.clz32(near & -near);
        if (
          inRange(
            this.#patrols[guard]!.range,
            places[2 * guard]! - row,
            places[2 * guard + 1]! - col,
          )
        )
          return guard;
      }
    }
    return NOBODY;
  }

  /** A guard's bands are one unbroken run, so only its ends can be new. */
  #mark(bands: number, guard: number, middle: number): void {
    const sets = this.#sets;
    const { range } = this.#patrols[guard]!;
    const bit = 1 << guard;
    let low = bands + (Math.max(0, middle - range) >> this.#shift);
    const high = bands + (Math.min((BANDS << this.#shift) - 1, middle + range) >> this.#shift);
    for (; low < high && (sets[low]! & bit) === 0; low++) sets[low]! |= bit;
    sets[high]! |= bit;
  }
}
