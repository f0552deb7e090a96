import { InputError } from '@tileturn/core';
import { campaign } from './packs/built-in.ts';
import type { Puzzle } from './puzzle.ts';

export { campaign };

export function campaignLevel(game: string, number: number): Puzzle {
  const levels = campaign(game);
  const level = levels[number - 1];
  if (level) return level;
  throw new InputError(
    `There is no level ${number} in ${game}; they run from 1 to ${levels.length}.`,
  );
}

export function levelAfter({ game, number }: Puzzle): Puzzle | undefined {
  return number === undefined ? undefined : campaign(game)[number];
}

/** The campaign level with this content, if there is one. */
export function campaignLevelByKey({
  game,
  key,
}: Pick<Puzzle, 'game' | 'key'>): Puzzle | undefined {
  return campaign(game).find((level) => level.key === key);
}
