import type { Size, View } from '@tileturn/core';
import { ints } from '../slab.ts';
import { placeShift } from './walker.ts';

const BAND_BITS = 6;
const BANDS = 1 << BAND_BITS;

/**
 * Which guards hit into each band of rows, and each band of columns. Only those in both of a
 * cell's bands can hit it, so a turn tests one or two guards however many there are.
 */
export class GuardIndex {
  readonly words: number;
  readonly #placeShift: number;
  /** A row or column shifted by this is its band. */
  readonly #shift: number;
  /** Sets of guards come 32 to a word. For each word, the bands of rows and then those of columns. */
  readonly #sets: Int32Array;
  /** For each band, the set of the words that are not empty there. */
  readonly #words = ints(2 * BANDS);

  constructor({ width, height }: Size, guards: number) {
    this.words = (guards + 31) >> 5;
    this.#placeShift = placeShift(width);
    this.#shift = Math.max(0, 32 - Math.clz32(Math.max(width, height)) - BAND_BITS);
    this.#sets = ints(2 * BANDS * this.words);
  }

  /** Notes a loop or a page of a guard: `places[first]`, and every `stride`-th place after it. */
  add(guard: number, range: number, places: Int32Array, first = 0, stride = 1): void {
    // Wide bands need only every so many ticks. In between, a guard strays a cell a tick at most.
    const ticks = 1 << Math.max(0, this.#shift - 2);
    const reach = range + ticks - 1;
    const shift = this.#placeShift;
    const mask = (1 << shift) - 1;
    let least = places[first]!;
    let most = least;
    let left = least & mask;
    let right = left;
    for (let at = first; at < places.length; at += ticks * stride) {
      const place = places[at]!;
      least = Math.min(least, place);
      most = Math.max(most, place);
      left = Math.min(left, place & mask);
      right = Math.max(right, place & mask);
    }
    this.#mark(0, guard, (least >> shift) - reach, (most >> shift) + reach);
    this.#mark(BANDS, guard, left - reach, right + reach);
  }

  /** The set of the words that may have a guard that hits a cell of the map. */
  wordsNear(row: number, col: number): number {
    return this.#words[row >> this.#shift]! & this.#words[BANDS + (col >> this.#shift)]!;
  }

  /** Of the guards from `32 * word` on, the set that may hit a cell of the map. */
  nearCell(word: number, row: number, col: number): number {
    const rows = word * 2 * BANDS;
    return (
      this.#sets[rows + (row >> this.#shift)]! & this.#sets[rows + BANDS + (col >> this.#shift)]!
    );
  }

  /** The same for a view, which may reach off the map. */
  nearView(word: number, { x, y, width, height }: View): number {
    const rows = word * 2 * BANDS;
    const inRows = this.#union(rows, y, y + height - 1);
    return inRows && inRows & this.#union(rows + BANDS, x, x + width - 1);
  }

  #mark(bands: number, guard: number, low: number, high: number): void {
    const word = guard >> 5;
    const last = bands + this.#bandOf(high);
    for (let band = bands + this.#bandOf(low); band <= last; band++) {
      this.#sets[word * 2 * BANDS + band]! |= 1 << guard;
      this.#words[band]! |= 1 << word;
    }
  }

  #union(bands: number, low: number, high: number): number {
    let guards = 0;
    const last = this.#bandOf(high);
    for (let band = this.#bandOf(low); band <= last; band++) guards |= this.#sets[bands + band]!;
    return guards;
  }

  #bandOf(line: number): number {
    return Math.min(BANDS - 1, Math.max(0, line) >> this.#shift);
  }
}
