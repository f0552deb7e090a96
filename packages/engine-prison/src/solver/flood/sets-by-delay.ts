import { ints } from '../../slab.ts';
import { has, type BitMap } from '../bit-map.ts';

/** The flood looks back by two delays, even from delay 0. */
const LEAST_DELAY = -2;

/** A set of a map's cells for each delay, one after another in one array. All begin empty. */
export class SetsByDelay {
  words: Int32Array;
  readonly wordsPerSet: number;

  constructor(map: BitMap) {
    // Between the rows of two sets there is a margin too, as beside each row.
    this.wordsPerSet = (map.height + Math.max(2, map.margin)) * map.stride;
    this.words = ints(this.startOf(2 * map.margin + 3));
  }

  /** The index in `words` at which a delay's set begins. */
  startOf(delay: number): number {
    return (delay - LEAST_DELAY) * this.wordsPerSet;
  }

  /** Makes `words` long enough for the sets up to a delay. */
  makeRoom(delay: number): void {
    if (this.startOf(delay) < this.words.length) return;
    const old = this.words;
    this.words = ints(2 * this.startOf(delay));
    this.words.set(old);
  }

  add(delay: number, cell: number): void {
    this.words[this.startOf(delay) + (cell >> 5)]! |= 1 << cell;
  }

  has(delay: number, cell: number): boolean {
    return has(this.words, 32 * this.startOf(delay) + cell);
  }
}
