import { InputError, quoted, type Game } from '@tileturn/core';

/** The games of the catalogue by id, for a worker, which needs only one of them. */
export const GAME_LOADERS: Readonly<Record<string, () => Promise<{ game: Game }>>> = {
  mario: () => import('@tileturn/engine-mario/game'),
  prison: () => import('@tileturn/engine-prison/game'),
};

export async function loadGame(id: string): Promise<Game> {
  if (!Object.hasOwn(GAME_LOADERS, id)) throw new InputError(`There is no game ${quoted(id)}.`);
  return (await GAME_LOADERS[id]!()).game;
}
