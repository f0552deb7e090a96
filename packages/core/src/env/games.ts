import type { Size } from '../scene.ts';

/** How a turn leaves a game. */
export const OUTCOMES = { playing: 0, won: 1, lost: 2 } as const;

/** What an engine tells its environment. */
export interface EnvRules<State> {
  readonly moves: readonly string[];
  load(...files: string[]): State;
  size(state: State): Size;
  readonly Games: new (setup: Setup<State>) => Games<State>;
}

/** The size is that of an observation. */
export interface Setup<State> extends Size {
  readonly starts: readonly State[];
  readonly count: number;
  /** Whether observations are centred on the player, and not the whole board. */
  readonly centred: boolean;
  readonly cacheBytes: number;
}

/** An engine's games in hand. It plays and draws them, and leaves the rest to the environment. */
export interface Games<State> {
  /** Comes before each round, in which a game is played at most once and then started at most once. */
  makeRoom(): void;
  start(game: number, level: number): void;
  /** Plays a turn of each, and writes its outcome and the coins gained. An ended game is started next. */
  play(actions: Uint8Array, outcomes: Uint8Array, coins: Int32Array): void;
  /** Writes the observations of the games from `first` up to `end`, each in its place. */
  observe(first: number, end: number, observations: Uint8Array): void;
  state(game: number): State;
}
