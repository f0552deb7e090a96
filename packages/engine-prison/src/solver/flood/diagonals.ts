import type { Level } from '../../level.ts';
import { playerMayEnter, type Position } from '../../rules.ts';
import type { Board } from '../trace-back.ts';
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
    const { width, height, tiles, exit } = level;
    const [down, top] = exit.row < start.row ? [-1, height - 1] : [1, 0];
    const [right, left] = exit.col < start.col ? [-1, width - 1] : [1, 0];
    this.width = width;
    this.height = height;
    this.#down = (down << ROW_BITS) + down;
    this.#right = right << ROW_BITS;
    this.#origin = ((1 + top + left) << ROW_BITS) + top;
    this.steps = [-this.#down, this.#down, -this.#right, this.#right];

    this.words = wordsFor(level);
    const along = (down * width - right) | 0;
    for (let first = 0, word = 1; first < height; first += 32) {
      const rows = Math.min(32, height - first);
      for (let diagonal = 0; diagonal < width + rows; diagonal++) {
        const end = Math.min(diagonal + 1, rows);
        let row = Math.max(0, diagonal + 1 - width);
        let tile = ((top + down * first) * width + left + right * diagonal + along * row) | 0;
        let bits = 0;
        for (; row < end; row++, tile = (tile + along) | 0)
          bits |= +playerMayEnter(tiles[tile]!) << row;
        SETS[OPEN + word++] = bits;
      }
    }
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
