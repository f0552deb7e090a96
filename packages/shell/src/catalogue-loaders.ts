import { InputError, quoted, type Game, type Solver } from '@tileturn/core';
import type { SolverRules } from './jobs/task.ts';

interface Loaders {
  game(): Promise<{ game: Game }>;
  solver(): Promise<SolverRules & Solver>;
}

/** The games of the catalogue by id, for a worker. It needs one of them, and often just its solver. */
export const GAME_LOADERS: Readonly<Record<string, Loaders>> = {
  mario: {
    game: () => import('@tileturn/engine-mario/game'),
    solver: () => import('@tileturn/engine-mario/solver'),
  },
  prison: {
    game: () => import('@tileturn/engine-prison/game'),
    solver: () => import('@tileturn/engine-prison/solver'),
  },
};

export function loadersOf(id: string): Loaders {
  if (!Object.hasOwn(GAME_LOADERS, id)) throw new InputError(`There is no game ${quoted(id)}.`);
  return GAME_LOADERS[id]!;
}
