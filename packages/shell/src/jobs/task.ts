import type { Game, Search, SearchProgress, Solver } from '@tileturn/core';

/** Enough of a game to play moves on a level. */
export type SolverRules = Pick<Game, 'load' | 'step' | 'status' | 'coins'>;

/** What a job works with. */
export interface Task<Report = never> {
  readonly game: Game;
  readonly search: Search;
  /** Tells the caller how far the job is, or what it has found so far. Takes plain data. */
  report(progress: Report): void;
}

/** The same for a job that only solves. */
export interface SolverTask extends Pick<Task<SearchProgress>, 'report'> {
  readonly game: SolverRules;
  readonly search: Solver;
}

export interface OnLevel {
  readonly files: readonly string[];
}
