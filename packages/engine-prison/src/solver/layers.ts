import { bumpAt } from '../map.ts';
import type { Level } from '../level.ts';
import { MOVES, offsetOf } from '../rules.ts';
import { bitOf } from './bit-map.ts';

/** Stands in place of a word's index, before each layer. */
const NEW_LAYER = -1;

/** For each tick, the cells where the player can be alive: pairs of a word's index and its bits. */
export class Layers {
  pairs = new Int32Array(1024);
  /** The newest layer is `pairs[start]` up to `pairs[end]`. */
  start = 0;
  end = 0;

  /** Opens a layer with room for so many words. */
  begin(words: number): void {
    const needed = this.end + 2 * words + 2;
    if (needed > this.pairs.length) {
      // Pages that are never written cost nothing, and rare copies keep the peak low.
      const larger = new Int32Array(
        Math.max(needed, this.pairs.length * (this.end < 2 ** 22 ? 8 : 3)),
      );
      larger.set(this.pairs.subarray(0, this.end));
      this.pairs = larger;
    }
    this.pairs[this.end] = NEW_LAYER;
    this.start = this.end += 2;
  }

  add(word: number, bits: number): void {
    this.pairs[this.end++] = word;
    this.pairs[this.end++] = bits;
  }

  /** The moves that lead to the exit in the newest layer, found by walking back through them all. */
  movesToExit(level: Level, stride: number): string {
    const { pairs } = this;
    const moves: string[] = [];
    /** The layer before, in the three rows around the player: a row's worth of words either way. */
    const around = new Int32Array(2 * stride + 1);
    let { row, col } = level.exit;
    let straightOn: string = MOVES[0];

    function couldBeOn(otherRow: number, otherCol: number): boolean {
      const bit = bitOf(stride, otherRow, otherCol);
      return (around[(bit >> 5) - (bitOf(stride, row, col) >> 5) + stride]! & (1 << bit)) !== 0;
    }
    function couldComeBy(move: string): boolean {
      return couldBeOn(row - offsetOf(move).row, col - offsetOf(move).col);
    }

    for (let at = this.start - 4; at > 0; at -= 2) {
      const first = (bitOf(stride, row, col) >> 5) - stride;
      around[0] = around[stride - 1] = around[stride] = around[stride + 1] = around[2 * stride] = 0;
      for (let word; (word = pairs[at]!) !== NEW_LAYER; at -= 2) {
        if ((word - first) >>> 0 <= 2 * stride) around[word - first] = pairs[at + 1]!;
      }
      // Waiting and straight lines read better than a dance of the same length.
      const bump = couldBeOn(row, col) ? bumpAt(level, row, col) : undefined;
      if (!bump && !couldComeBy(straightOn)) straightOn = MOVES.find(couldComeBy)!;
      moves.push(bump ?? straightOn);
      if (bump) continue;
      row -= offsetOf(straightOn).row;
      col -= offsetOf(straightOn).col;
    }
    return moves.reverse().join('');
  }
}
