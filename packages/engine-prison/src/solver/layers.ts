import type { Position } from '../rules.ts';
import { ints } from '../slab.ts';
import type { BitMap } from './bit-map.ts';
import type { WasOn } from './trace-back.ts';

/** Each layer has a header of two numbers: this, and the `start` of the layer before. */
const NEW_LAYER = -1;

/** For each move, the cells where the player can be alive: pairs of a word's index and its bits. */
export class Layers {
  pairs = ints(1024);
  /** The newest layer is `pairs[start]` up to `pairs[end]`. */
  start = 0;
  end = 0;
  /** The moves that lead to the newest layer. */
  moves = -1;

  clear(): void {
    this.end = 0;
    this.moves = -1;
  }

  /** Opens a layer with room for so many words. */
  begin(words: number): void {
    const needed = this.end + 2 * words + 2;
    if (needed > this.pairs.length) {
      // It grows in large steps: untouched memory costs nothing, and each copy raises the peak.
      const growth = this.pairs.length < 2 ** 22 ? 8 : 3;
      const larger = new Int32Array(Math.max(needed, growth * this.pairs.length));
      larger.set(this.pairs.subarray(0, this.end));
      this.pairs = larger;
    }
    this.pairs[this.end] = NEW_LAYER;
    this.pairs[this.end + 1] = this.start;
    this.start = this.end += 2;
    this.moves++;
  }

  add(word: number, bits: number): void {
    this.pairs[this.end++] = word;
    this.pairs[this.end++] = bits;
  }

  /** The cells of the layer that begins at `start`. */
  positionsFrom(start: number, map: BitMap): Position[] {
    const positions: Position[] = [];
    for (let at = start; at < this.end && this.pairs[at] !== NEW_LAYER; at += 2)
      positions.push(...map.positionsIn(this.pairs[at]!, this.pairs[at + 1]!));
    return positions;
  }

  /** Reads the layers before the newest, from the last to the first. */
  reader(): WasOn {
    const { pairs } = this;
    let { start, moves: current } = this;
    return (bit, moves) => {
      for (; current > moves; current--) start = pairs[start - 1]!;
      let at = start;
      while (pairs[at] !== bit >> 5 && pairs[at] !== NEW_LAYER) at += 2;
      return pairs[at] !== NEW_LAYER && (pairs[at + 1]! & (1 << bit)) !== 0;
    };
  }
}
