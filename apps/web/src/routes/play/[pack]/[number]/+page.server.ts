import { error } from '@sveltejs/kit';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  BUILT_IN_PACKS.flatMap(({ id, levels }) =>
    levels.map(({ number }) => ({ pack: id, number: `${number}` })),
  );

/** Runs as the site is built, so that a page carries one level and not every pack. */
export const load: PageServerLoad = ({ params }) => {
  const pack = BUILT_IN_PACKS.find(({ id }) => id === params.pack);
  const puzzle = pack?.levels[Number(params.number) - 1];
  if (!puzzle) error(404, 'There is no such level.');
  const levels = pack.levels.map(({ number, key }) => ({ number, key }));
  return { puzzle, pack: { id: pack.id, title: pack.title, levels } };
};
