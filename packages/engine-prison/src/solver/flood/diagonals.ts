import type { Level } from '../../level.ts';
import type { Position } from '../../rules.ts';
import type { Board } from '../trace-back.ts';
import { markOpen } from './open.ts';
import { BUMPABLE, OPEN, SETS } from './sets.ts';

/** A cell's number is `diagonal << ROW_BITS | row`. */
const ROW_BITS = 11;

export function diagonalOf(cell: number): number {
  return cell >> ROW_BITS;
}

export function rowOf(cell: number): number {
  return cell & ((1 << ROW_BITS) - 1);
}

/** The words of a set of cells. The first and the last are blank. */
export function wordsFor({ width, height }: Level): number {
  return width + height + 1 + ((height - 1) >> 5) * width;
}

/**
 * A map mirrored so that the exit is below and to the right of a start. Its cells lie on diagonals,
 * and a step down or right leads to the next one. A set of cells has a word for each diagonal of the
 * first 32 rows, with a bit for each row; then the same for the next 32 rows, and so on.
 */
export class Diagonals implements Board {
  readonly width: number;
  readonly height: number;
  readonly steps: readonly number[];
  readonly words: number;
  /** What a row and a column add to a cell, and the cell of row 0 and column 0. */
  readonly #down: number;
  readonly #right: number;
  readonly #origin: number;

  /** Fills the set `OPEN`. */
  constructor(level: Level, start: Position) {
    const { width, height, exit } = level;
    const [down, top] = exit.row < start.row ? [-1, height - 1] : [1, 0];
    const [right, left] = exit.col < start.col ? [-1, width - 1] : [1, 0];
    this.width = width;
    this.height = height;
    this.#down = (down << ROW_BITS) + down;
    this.#right = right << ROW_BITS;
    this.#origin = ((1 + top + left) << ROW_BITS) + top;
    this.steps = [-this.#down, this.#down, -this.#right, this.#right];
    this.words = wordsFor(level);
    markOpen(level, down, right);
  }

  cellAt(row: number, col: number): number {
    return (this.#origin + Math.imul(row, this.#down) + Math.imul(col, this.#right)) | 0;
  }

  wordOf(cell: number): number {
    return diagonalOf(cell) + (rowOf(cell) >> 5) * this.width;
  }

  /** Whether a set has a cell, which may be just off the map. */
  has(set: number, cell: number): boolean {
    return rowOf(cell) < this.height && (SETS[set + this.wordOf(cell)]! & (1 << cell)) !== 0;
  }

  isBlocked(cell: number): boolean {
    return !this.has(OPEN, cell);
  }

  /** Fills the set `BUMPABLE`. */
  markBumpable(): void {
    const { words, width } = this;
    for (let word = 1; word < words - 1; word++) {
      const left = SETS[OPEN + word - 1]!;
      const right = SETS[OPEN + word + 1]!;
      let above = left << 1;
      let below = right >>> 1;
      if (word > width) above |= SETS[OPEN + word - width - 1]! >>> 31;
      if (word + width + 1 < words) below |= SETS[OPEN + word + width + 1]! << 31;
      SETS[BUMPABLE + word] = ~(left & right & above & below);
    }
  }
}
