import type { Rules } from '../game.ts';
import { InputError } from '../problems.ts';
import { Random } from '../random.ts';
import type { Solution } from '../search/search.ts';

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;

export interface GenerateOptions {
  readonly seed: string | number;
  /** A whole number from 1 to 5. */
  readonly difficulty: number;
  /** Keep to what the original programs accept. */
  readonly classic?: boolean;
}

export interface Generated<Files extends string[] = string[]> {
  /** The arguments for `load`. */
  readonly files: Files;
  /** The length of a shortest win. */
  readonly par: number;
}

/** How hard a winnable level is. */
export interface Grade {
  readonly difficulty: number;
  readonly naiveWins: boolean;
  /** See `trapShare`. */
  readonly trapShare: number;
}

/** Checks a generator's options, and gives the random source that they stand for. */
export function randomFor({ seed, difficulty }: GenerateOptions): Random {
  if (!DIFFICULTIES.some((each) => each === difficulty)) {
    throw new InputError('The difficulty must be a whole number from 1 to 5.');
  }
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new InputError('The seed must be a text or a number.');
  }
  return new Random(`${difficulty}:${seed}`);
}

export interface Temptations<State> extends Rules<State> {
  solve(state: State): Solution;
  /** The moves that look like progress to someone who does not think ahead. */
  temptingMoves(state: State): Iterable<string>;
}

/** Of all tempting moves met along a solution, the share after which no win is left. */
export function trapShare<State>(game: Temptations<State>, start: State, solution: string): number {
  let tempting = 0;
  let losing = 0;
  let state = start;
  for (const right of solution) {
    for (const move of game.temptingMoves(state)) {
      tempting++;
      if (move !== right && game.solve(game.step(state, move)).result === 'unsolvable') losing++;
    }
    state = game.step(state, right);
  }
  return tempting === 0 ? 0 : losing / tempting;
}
