import type { Grid } from '../map.ts';
import { WALL, type Position } from '../rules.ts';
import { ints } from '../slab.ts';
import { firstOf } from '../bits.ts';
import type { Place } from '../timeline/walker.ts';
import type { Board } from './trace-back.ts';

const TOP_LEFT: Position = { row: 0, col: 0 };

/**
 * A map as bit sets: a cell is a bit, and 32 cells of a row share a word, lowest bit first. A blank
 * row above and below, and a blank margin on the right, let a set be shifted in any direction with
 * no test for the edge.
 */
export class BitMap implements Board {
  readonly width: number;
  readonly height: number;
  /** Words to a row. */
  readonly stride: number;
  /** At least so many columns on the right are blank. */
  readonly margin: number;
  /** Cells that are no wall. */
  readonly floor: Int32Array;
  /** Cells next to a wall or the edge, where the player can wait. Only those of `floor` count. */
  readonly bumpable: Int32Array;
  /** What a step up, down, left and right in the level adds to a cell's bit number. */
  readonly steps: readonly number[];
  readonly #corner: Position;

  /** The map is mirrored so that this corner of the level is at its top left. */
  constructor({ width, height, tiles }: Grid, corner = TOP_LEFT, margin = 1) {
    this.width = width;
    this.height = height;
    this.margin = margin;
    this.#corner = corner;
    const stride = (this.stride = (width + margin + 31) >> 5);
    const down = corner.row > 0 ? -32 * stride : 32 * stride;
    const right = corner.col > 0 ? -1 : 1;
    this.steps = [-down, down, -right, right];

    const floor = (this.floor = ints((height + 2) * stride));
    const end = floor.length - stride;
    for (let row = 0, word = stride; row < height; row++) {
      let tile = this.rowOf(row) * width + this.colOf(0);
      for (let left = width; left + margin > 0; left -= 32) {
        let bits = 0;
        for (let bit = 0, count = Math.min(32, left); bit < count; bit++, tile += right)
          bits |= +(tiles[tile] !== WALL) << bit;
        floor[word++] = bits;
      }
    }
    this.bumpable = ints(floor.length);
    for (let word = stride; word < end; word++) {
      const left = (floor[word]! << 1) | (floor[word - 1]! >>> 31);
      const right = (floor[word]! >>> 1) | (floor[word + 1]! << 31);
      this.bumpable[word] = ~(left & right & floor[word - stride]! & floor[word + stride]!);
    }
  }

  /** Turns a row of the level into one of this map, or back. */
  rowOf(row: number): number {
    return Math.abs(row - this.#corner.row);
  }

  colOf(col: number): number {
    return Math.abs(col - this.#corner.col);
  }

  bitOf({ row, col }: Position): number {
    return (this.rowOf(row) + 1) * 32 * this.stride + this.colOf(col);
  }

  /** A cell's row plus its column, on this map. */
  rowPlusCol(bit: number): number {
    const line = ((bit >> 5) / this.stride) | 0;
    return line - 1 + bit - line * 32 * this.stride;
  }

  isBlocked(bit: number): boolean {
    return !has(this.floor, bit);
  }

  /** The cells in one word of a set. */
  positionsIn(word: number, bits: number): Position[] {
    const row = this.rowOf(Math.floor(word / this.stride) - 1);
    const first = 32 * (word % this.stride);
    const positions: Position[] = [];
    for (; bits !== 0; bits &= bits - 1)
      positions.push({ row, col: this.colOf(first + firstOf(bits)) });
    return positions;
  }
}

export function has(set: Int32Array, bit: number): boolean {
  return (set[bit >> 5]! & (1 << bit)) !== 0;
}

/**
 * Removes what a guard hits before and after its move from the rows `top` to `bottom` of a set.
 * Gives how often its inner loop ran, as a measure of the work.
 */
export function clearHits(
  set: Int32Array,
  stride: number,
  shift: number,
  range: number,
  before: Place,
  after: Place,
  top: number,
  bottom: number,
): number {
  // The two places are at most a step apart, so their diamonds merge into one, stretched by that step.
  const one = Math.min(before, after);
  const other = Math.max(before, after);
  const upper = one >> shift;
  const lower = other >> shift;
  const leftmost = one - (upper << shift) - range;
  const rightmost = other - (lower << shift) + range;
  const nearest = Math.max(0, upper - bottom, top - lower);
  const farthest = Math.min(range, Math.max(upper - top, bottom - lower));
  const last = Math.min(stride - 1, rightmost >> 5);
  let work = 0;
  for (let word = Math.max(0, leftmost >> 5); word <= last; word++) {
    const left = leftmost - 32 * word;
    const right = rightmost - 32 * word;
    const most = Math.min(farthest, 31 - left, right);
    for (let away = nearest; away <= most; away++, work++) {
      const missed = ~(-1 << Math.max(0, left + away)) | (-2 << Math.min(31, right - away));
      const above = upper - away;
      const below = lower + away;
      if (above >= top && above <= bottom) set[(above + 1) * stride + word]! &= missed;
      if (below >= top && below <= bottom) set[(below + 1) * stride + word]! &= missed;
    }
  }
  return work;
}
