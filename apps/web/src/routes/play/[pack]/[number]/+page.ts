import { error } from '@sveltejs/kit';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () =>
  BUILT_IN_PACKS.flatMap(({ id, levels }) =>
    levels.map(({ number }) => ({ pack: id, number: `${number}` })),
  );

export const load: PageLoad = ({ params }) => {
  const pack = BUILT_IN_PACKS.find(({ id }) => id === params.pack);
  const puzzle = pack?.levels[Number(params.number) - 1];
  if (!puzzle) error(404, 'There is no such level.');
  return { pack, puzzle };
};
