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
    let { row, col } = level.exit;
    let straightOn: string = MOVES[0];
    for (let at = this.start - 4; at > 0; at -= 2) {
      const here = bitOf(stride, row, col);
      let move: string | undefined;
      let couldWait = false;
      for (; pairs[at] !== NEW_LAYER; at -= 2) {
        const word = pairs[at]!;
        if (Math.abs(word - (here >> 5)) > stride) continue;
        const bits = pairs[at + 1]!;
        if (here >> 5 === word && bits & (1 << here)) couldWait = true;
        for (const each of MOVES) {
          const offset = offsetOf(each);
          const from = bitOf(stride, row - offset.row, col - offset.col);
          if (from >> 5 === word && bits & (1 << from) && move !== straightOn) move = each;
        }
      }
      // Waiting and straight lines read better than a dance of the same length.
      const bump = couldWait ? bumpAt(level, row, col) : undefined;
      moves.push(bump ?? move!);
      if (bump) continue;
      straightOn = move!;
      row -= offsetOf(straightOn).row;
      col -= offsetOf(straightOn).col;
    }
    return moves.reverse().join('');
  }
}
