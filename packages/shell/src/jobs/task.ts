import type { Game, Search } from '@tileturn/core';

/** What a job works with. */
export interface Task<Report = never, Tools = Search> {
  readonly game: Game;
  readonly search: Tools;
  /** Tells the caller how far the job is, or what it has found so far. Takes plain data. */
  report(progress: Report): void;
}

export interface OnLevel {
  readonly files: readonly string[];
}
