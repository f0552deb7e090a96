import type { Game, Search } from '@tileturn/core';

/** A game with its solver loaded. */
export interface Searcher {
  readonly game: Game;
  readonly search: Search;
}

/** What a job works with. */
export interface Task<Report = never> extends Searcher {
  /** Tells the caller how far the job is, or what it has found so far. Takes plain data. */
  report(progress: Report): void;
}

export interface OnLevel {
  readonly files: readonly string[];
}
