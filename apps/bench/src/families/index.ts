import { Random, type Game } from '@tileturn/core';
import { MARIO_FAMILIES } from './mario.ts';
import { PRISON_FAMILIES } from './prison.ts';

const FAMILIES: Readonly<Record<string, Readonly<Record<string, (random: Random) => string[]>>>> = {
  mario: MARIO_FAMILIES,
  prison: PRISON_FAMILIES,
};

/** So many levels as people draw them, from each of the game's families in turn. */
export function drawnLevels(game: Game, seed: string, count: number): string[][] {
  const families = Object.values(FAMILIES[game.id]!);
  return Array.from({ length: count }, (_, index) =>
    families[index % families.length]!(new Random(`${seed}:${index}`)),
  );
}
