import { guardMayEnter, inRange, offsetOf, WALL } from '../rules.ts';

/** Rows of `#`, `P`, `E`, `G` and spaces. */
export type Grid = readonly (readonly string[])[];

export function tileIn(grid: Grid, row: number, col: number): number {
  return grid[row]?.[col]?.charCodeAt(0) ?? WALL;
}

export class Guard {
  #row: number;
  #col: number;
  readonly #range: number;
  readonly #moves: readonly string[];
  #movesMade = 0;

  /** `movements` are `U`, `D`, `L` and `R`, and repeat for ever. With none, the guard stands still. */
  constructor(row: number, col: number, attackRange: number, movements: Iterable<string> = []) {
    this.#row = row;
    this.#col = col;
    this.#range = attackRange;
    this.#moves = Array.from(movements, (move) => move.toUpperCase());
    // An unknown move is refused here, and not in the middle of a game.
    this.#moves.forEach(offsetOf);
  }

  getLocation(): [row: number, col: number] {
    return [this.#row, this.#col];
  }

  /** Takes the next move if it leads to a space in the grid. The move is used up either way. */
  move(currentGrid: Grid): [row: number, col: number] {
    const move = this.#moves[this.#movesMade++ % this.#moves.length];
    if (move !== undefined) {
      const { row, col } = offsetOf(move);
      if (guardMayEnter(tileIn(currentGrid, this.#row + row, this.#col + col))) {
        this.#row += row;
        this.#col += col;
      }
    }
    return this.getLocation();
  }

  enemyInRange(row: number, col: number): boolean {
    return inRange(this.#range, row - this.#row, col - this.#col);
  }
}
