import { clamp, type Size, type View } from '@tileturn/core';
import { firstOf } from '../bits.ts';
import { ints } from '../slab.ts';
import { placeShift } from './walker.ts';

/** A band is one row or column, unless a side of the map has 2 ** BAND_BITS or more. */
const BAND_BITS = 10;
/** With more guards than this, `wordsNear` remembers its answers for up to `MOST_REMEMBERED` cells. */
const CROWD = 128;
const MOST_REMEMBERED = 4096;

/**
 * A spatial index: which guards hit into each band of rows, and each band of columns. Only those in
 * both of a cell's bands can hit it, so a turn tests one or two guards however many there are.
 */
export class GuardIndex {
  readonly #isCrowded: boolean;
  readonly #placeShift: number;
  /** A row or column shifted by this is its band. */
  readonly #shift: number;
  /** The bands of rows come first. Those of columns begin here, and end at `#bands`. */
  readonly #cols: number;
  readonly #bands: number;
  /** Bit sets of guards, 32 to a word: `#sets[word * #bands + band]`. */
  readonly #sets: Int32Array;
  /** By band, a bit for each of its words that is not empty. */
  readonly #words: Int32Array;
  /** By guard: its first band of rows, the one past its last, and the same two for columns. */
  readonly #spans: Int32Array;
  /** By place, the words that do have a guard in both of its bands. */
  readonly #exactWords = new Map<number, number>();

  constructor({ width, height }: Size, guards: number) {
    this.#isCrowded = guards > CROWD;
    this.#placeShift = placeShift(width);
    this.#shift = Math.max(0, 32 - Math.clz32(Math.max(width, height)) - BAND_BITS);
    this.#cols = (height >> this.#shift) + 1;
    this.#bands = this.#cols + (width >> this.#shift) + 1;
    this.#sets = ints(this.#bands * ((guards + 31) >> 5));
    this.#words = ints(this.#bands);
    this.#spans = ints(4 * guards);
  }

  /** Notes that a guard hits within `reach` of `places[first]`, and of every `stride`-th after it. */
  add(guard: number, reach: number, places: Int32Array, first = 0, stride = 1): void {
    const shift = this.#placeShift;
    const mask = (1 << shift) - 1;
    let least = places[first]!;
    let most = least;
    let left = least & mask;
    let right = left;
    for (let at = first; at < places.length; at += stride) {
      const place = places[at]!;
      least = Math.min(least, place);
      most = Math.max(most, place);
      left = Math.min(left, place & mask);
      right = Math.max(right, place & mask);
    }
    const [top, bottom] = [least >> shift, most >> shift];
    this.#widen(guard, 4 * guard, this.#rowBand(top - reach), this.#rowBand(bottom + reach) + 1);
    this.#widen(
      guard,
      4 * guard + 2,
      this.#colBand(left - reach),
      this.#colBand(right + reach) + 1,
    );
  }

  /** The set of the words that may have a guard that hits a cell of the map. */
  wordsNear(row: number, col: number): number {
    const words =
      this.#words[row >> this.#shift]! & this.#words[this.#cols + (col >> this.#shift)]!;
    return this.#isCrowded ? this.#exactWordsNear(words, row, col) : words;
  }

  /** Of the guards from `32 * word` on, the set that may hit a cell of the map. */
  nearCell(word: number, row: number, col: number): number {
    const at = word * this.#bands;
    return (
      this.#sets[at + (row >> this.#shift)]! & this.#sets[at + this.#cols + (col >> this.#shift)]!
    );
  }

  /** The guards that may hit into a view, which may reach off the map. */
  nearView({ x, y, width, height }: View): number[] {
    const spans = this.#spans;
    const [top, bottom] = [this.#rowBand(y), this.#rowBand(y + height - 1)];
    const [left, right] = [this.#colBand(x), this.#colBand(x + width - 1)];
    const near: number[] = [];
    for (let at = 0; at < spans.length; at += 4) {
      const inRows = spans[at]! <= bottom && spans[at + 1]! > top;
      if (inRows && spans[at + 2]! <= right && spans[at + 3]! > left) near.push(at >> 2);
    }
    return near;
  }

  /** Drifting guards gather along the edges, so there the bands alone rule out few words. */
  #exactWordsNear(words: number, row: number, col: number): number {
    const place = (row << this.#placeShift) | col;
    let exact = this.#exactWords.get(place);
    if (exact !== undefined) return exact;
    for (exact = 0; words !== 0; words &= words - 1)
      if (this.nearCell(firstOf(words), row, col) !== 0) exact |= words & -words;
    if (this.#exactWords.size === MOST_REMEMBERED) this.#exactWords.clear();
    this.#exactWords.set(place, exact);
    return exact;
  }

  #widen(guard: number, span: number, from: number, until: number): void {
    const spans = this.#spans;
    if (spans[span + 1] === 0) spans[span] = spans[span + 1] = from;
    while (spans[span]! > from) this.#mark(guard, --spans[span]!);
    while (spans[span + 1]! < until) this.#mark(guard, spans[span + 1]!++);
  }

  #mark(guard: number, band: number): void {
    this.#sets[(guard >> 5) * this.#bands + band]! |= 1 << guard;
    this.#words[band]! |= 1 << (guard >> 5);
    if (this.#exactWords.size > 0) this.#exactWords.clear();
  }

  #rowBand(row: number): number {
    return clamp(row >> this.#shift, 0, this.#cols - 1);
  }

  #colBand(col: number): number {
    return clamp(this.#cols + (col >> this.#shift), this.#cols, this.#bands - 1);
  }
}
