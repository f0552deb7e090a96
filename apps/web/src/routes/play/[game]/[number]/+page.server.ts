import { GAMES } from '@tileturn/shell';
import { campaign, campaignLevel, levelAfter } from '@tileturn/shell/campaigns';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  GAMES.flatMap(({ id }) => campaign(id).map(({ number }) => ({ game: id, number: `${number}` })));

/** Runs at build time, so that a page carries its own level and no other. */
export const load: PageServerLoad = ({ params }) => {
  const puzzle = campaignLevel(params.game, Number(params.number));
  return { puzzle, nextNumber: levelAfter(puzzle)?.number };
};
