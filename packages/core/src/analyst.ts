import type { Rules } from './game.ts';
import { InputError } from './problems.ts';
import { Random } from './random.ts';
import type { Point } from './scene.ts';

export type Solution =
  | { readonly result: 'solved'; readonly moves: string }
  | { readonly result: 'unsolvable' }
  | { readonly result: 'gave-up' };

export interface SolveOptions {
  /** The search gives up after this many states. The default keeps it within 512 MB. */
  readonly maxStates?: number;
  /** Count only wins that hold every coin of the level. */
  readonly allCoins?: boolean;
}

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;

export interface GenerateOptions {
  readonly seed: string | number;
  /** A whole number from 1 to 5. */
  readonly difficulty: number;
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

/** The part of a game that searches. */
export interface Analyst<State = unknown> {
  solve(state: State, options?: SolveOptions): Solution;
  generate(options: GenerateOptions): Generated;
  /** `solution` is what `solve` found from `start`. */
  grade(start: State, solution: string): Grade;
  /** The coins that are proved to be in no winning run. */
  lostCoins?(start: State): Point[];
}

export function stateBudget({ maxStates }: SolveOptions, byDefault: number): number {
  if (maxStates === undefined) return byDefault;
  if (!(maxStates >= 0)) throw new RangeError('maxStates must be a number from 0 up');
  return maxStates;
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
