// What the environment needs from an engine.

import type { Rules } from '../rules.ts';
import type { Size } from '../scene.ts';
import type { Search } from '../search/search.ts';
import type { ViewShape } from './boards.ts';

/** How a game stands after a turn. These are numbers so that tables can hold them. */
export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;

/** A game that a turn has won or lost. */
export interface Ending {
  readonly game: number;
  readonly outcome: number;
}

/**
 * An engine's games, played side by side. They follow the same rules as its `step`, but change in place,
 * where `step` would make a new state.
 */
export interface Batch<State> {
  /** Begins a game on a level. */
  start(game: number, level: number): void;
  /** Plays a turn of every game, none of which is over, and gives those that it ends. */
  play(actions: Uint8Array): Ending[];
  /** Writes the observations of the games from `first` up to `end`, each in its own part of `target`. */
  observe(first: number, end: number, target: DataView): void;
  /** A game as an ordinary state. It began as `start`, and has had `turns`, the last with `action`. */
  state(game: number, start: State, turns: number, action: number): State;
}

/** What an engine makes a batch from. */
export interface Setup<State> {
  readonly count: number;
  readonly view: ViewShape;
  /** The size of each level. */
  readonly sizes: readonly Size[];
  /** Loads a level. Loaded levels are large, so a batch copies what it needs and keeps none. */
  load(level: number): State;
  /** Called during `play` for a game whose coins have changed, by so many. */
  onCoins(game: number, coins: number): void;
  /** A game is cut short after so many turns, which may be `Infinity`. */
  readonly maxTurns: number;
  /** The memory that may be spent to make turns quicker. */
  readonly spareBytes: number;
}

export interface EnvEngine<State> extends Rules<State>, Pick<Search<State>, 'solve'> {
  readonly moves: readonly string[];
  load(...files: string[]): State;
  size(state: State): Size;
  key(state: State): string;
  createBatch(setup: Setup<State>): Batch<State>;
}
