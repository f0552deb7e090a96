import type { Position } from '../../rules.ts';
import type { Place } from '../../timeline/walker.ts';

const FAR = 2 ** 30 - 1;

/** A guard's habit: bounds on where it can be at each phase, which is `tick % period`. */
export class Habit {
  readonly period: number;
  readonly #range: number;
  readonly #shift: number;
  /**
   * For each phase, the least of `row + col`, `row - col` and their negatives: a bounding diamond.
   * The Manhattan distance to the guard's farthest place is the largest difference in one of the four.
   */
  readonly #least: Int32Array;
  #top = FAR;
  #bottom = 0;
  #left = FAR;
  #right = 0;

  constructor(period: number, range: number, shift: number) {
    this.period = period;
    this.#range = range;
    this.#shift = shift;
    this.#least = new Int32Array(4 * period).fill(FAR);
  }

  add(tick: number, place: Place): void {
    const row = place >> this.#shift;
    const col = place - (row << this.#shift);
    const least = this.#least;
    const at = 4 * (tick % this.period);
    least[at] = Math.min(least[at]!, row + col);
    least[at + 1] = Math.min(least[at + 1]!, row - col);
    least[at + 2] = Math.min(least[at + 2]!, -row - col);
    least[at + 3] = Math.min(least[at + 3]!, col - row);
    this.#top = Math.min(this.#top, row);
    this.#bottom = Math.max(this.#bottom, row);
    this.#left = Math.min(this.#left, col);
    this.#right = Math.max(this.#right, col);
  }

  /** Whether the guard hits a cell from every place of a phase. */
  surelyHits(phase: number, row: number, col: number): boolean {
    const least = this.#least;
    const at = 4 * phase;
    return (
      row + col - least[at]! <= this.#range &&
      row - col - least[at + 1]! <= this.#range &&
      -row - col - least[at + 2]! <= this.#range &&
      col - row - least[at + 3]! <= this.#range
    );
  }

  /** A lower bound on the distance from a cell to the guard's range. 0 or less inside it. */
  gapTo({ row, col }: Position): number {
    const rows = Math.max(0, this.#top - row, row - this.#bottom);
    return rows + Math.max(0, this.#left - col, col - this.#right) - this.#range;
  }
}
