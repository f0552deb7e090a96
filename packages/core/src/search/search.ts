import type { Generated, GenerateOptions, Grade } from '../generate/index.ts';
import type { Point } from '../scene.ts';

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

/** The part of a game that searches. */
export interface Search<State = unknown> {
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
