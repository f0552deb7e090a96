import type { Rules } from '../game.ts';
import type { Size } from '../scene.ts';

/**
 * A spot is a number above 0 that stands for a state of one of the levels, less its last event.
 * These take the place of one.
 */
export const NO_SPOT = 0;
export const WON = -1;
export const LOST = -2;

/** What an engine tells its environment. */
export interface EnvRules<State> extends Rules<State> {
  readonly moves: readonly string[];
  load(...files: string[]): State;
  size(state: State): Size;
  readonly World: new (setup: Setup<State>) => World<State>;
}

/** The size is that of an observation. */
export interface Setup<State> extends Size {
  readonly starts: readonly State[];
  readonly count: number;
  /** Whether observations are centred on the player, and not the whole board. */
  readonly centred: boolean;
  readonly rewards: { readonly turn: number; readonly coin: number };
  readonly cacheBytes: number;
}

/** An engine's levels as spots. It remembers what it has worked out, for all games to share. */
export interface World<State> {
  /** Once it is, there is still room to find three more spots for each game. */
  readonly isFull: boolean;
  /** Forgets every spot. */
  clear(): void;
  spotOf(level: number, state: State): number;
  /** A state that plays on as those of the spot do. */
  stateAt(spot: number): State;
  /** Writes where each game's action leads, and its reward but for winning or losing. */
  play(before: Int32Array, actions: Uint8Array, after: Int32Array, rewards: Float32Array): void;
  /** Writes the observations of the games from `first` up to `end`, each in its place. */
  observe(spots: Int32Array, first: number, end: number, observations: Uint8Array): void;
}
