import type {
  Generated,
  GenerateOptions,
  Grade,
  QuickLevel,
  QuickOptions,
} from '../generate/index.ts';
import type { Point } from '../scene.ts';
import type { Analysis, Budget, Inspector } from './analysis.ts';
import type { Solution, SolveOptions } from './solution.ts';

/** A game's solver, and all else that searches. */
export interface Search<State = unknown> {
  solve(state: State, options?: SolveOptions): Solution;
  /** The coins on the board that are proved to be in no win from here. */
  lostCoins?(state: State): Point[];
  generate(options: GenerateOptions): Generated;
  generateQuick(options: QuickOptions): QuickLevel;
  /** `solution` is what `solve` found from `start`. */
  grade(start: State, solution: string): Grade;
  analyse(state: State, options?: Budget): Analysis;
  readonly inspector: Inspector<State>;
}
