import { Environment, type Env as EnvOf, type EnvOptions } from '@tileturn/core/env';
import { MOVES } from '../rules.ts';
import { load, size, status, step, type State } from '../state.ts';
import { PrisonWorld } from './world.ts';

export type { EnvOptions, Rewards } from '@tileturn/core/env';
export { MOVES } from '../rules.ts';
export { CELLS, DANGER } from './cells.ts';

export type Env = EnvOf<State>;

/** Many games, stepped together into reused typed arrays. */
export function createEnv(options: EnvOptions): Env {
  return new Environment({ moves: MOVES, load, size, status, step, World: PrisonWorld }, options);
}
