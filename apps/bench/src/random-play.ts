// Random play through each engine's `step`, for the suites that time a turn.

import { Random } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';

export const MAX_TURNS = 200;

/** Indices into `MOVES`, drawn beforehand so that drawing them is not timed. */
export function randomActions(seed: string, count: number): Uint8Array {
  const random = new Random(seed);
  return Uint8Array.from({ length: count }, () => random.between(0, 3));
}

// Each game has a loop of its own, as a bot would: a shared one would hide `step` from the optimiser.
// A game that ends, or reaches MAX_TURNS, gives way to one on the next level.

export function playMario(starts: readonly mario.State[], actions: Uint8Array): mario.State {
  const moves = [...mario.MOVES];
  let state = starts[0]!;
  for (let at = 0, turns = 0, games = 0; at < actions.length; at++) {
    state = mario.step(state, moves[actions[at]!]!);
    if (mario.status(state) === 'playing' && ++turns < MAX_TURNS) continue;
    state = starts[++games % starts.length]!;
    turns = 0;
  }
  return state;
}

export function playPrison(starts: readonly prison.State[], actions: Uint8Array): prison.State {
  const moves = [...prison.MOVES];
  let state = starts[0]!;
  for (let at = 0, turns = 0, games = 0; at < actions.length; at++) {
    state = prison.step(state, moves[actions[at]!]!);
    if (prison.status(state) === 'playing' && ++turns < MAX_TURNS) continue;
    state = starts[++games % starts.length]!;
    turns = 0;
  }
  return state;
}
