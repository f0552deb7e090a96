// Many prisons at once. A living player never affects the guards, so where they walk is worked out
// once for each level. How much else is done beforehand depends on the memory that it would take:
//
// - film.ts, for a few levels: the whole board is drawn for every turn.
// - live.ts, for any number: only the guards' cells are listed (tracks.ts). Each game follows that list
//   (guards.ts), and draws its guards over each observation (overlay.ts).

import {
  Environment,
  type Batch,
  type Env as EnvOf,
  type EnvOptions,
  type Setup,
} from '@tileturn/core/env';
import { MOVES } from '../rules.ts';
import { solve } from '../solver/solve.ts';
import { key, load, size, status, step, type State } from '../state.ts';
import { filmBatch } from './film.ts';
import { LiveBatch } from './live.ts';

export type { EnvOptions, ResetOptions, Rewards } from '@tileturn/core/env';
export { MOVES } from '../rules.ts';
export { CELLS, DANGER } from './cells.ts';
export { describe, type Description } from './describe.ts';

export type Env = EnvOf<State>;

/** Many games, stepped together into reused typed arrays. */
export function createEnv(options: EnvOptions): Env {
  const engine = { moves: MOVES, load, size, status, step, key, solve, createBatch };
  return new Environment(engine, options);
}

function createBatch(setup: Setup<State>): Batch<State> {
  return filmBatch(setup) ?? new LiveBatch(setup);
}
