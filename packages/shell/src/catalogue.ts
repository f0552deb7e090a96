import { InputError, quoted, type Game } from '@tileturn/core';
import { game as mario } from '@tileturn/engine-mario/game';
import { game as prison } from '@tileturn/engine-prison/game';

/** Only this file names the games. */
export const GAMES: readonly Game[] = [mario, prison];

export function gameById(id: string): Game {
  const game = GAMES.find((each) => each.id === id);
  if (game) return game;
  const known = GAMES.map((each) => each.id).join(' and ');
  throw new InputError(`There is no game ${quoted(id)}; the games are ${known}.`);
}
