import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => BUILT_IN_PACKS.map(({ id }) => ({ pack: id }));

export const load: PageLoad = ({ params }) => ({
  pack: BUILT_IN_PACKS.find(({ id }) => id === params.pack) ?? error(404, 'There is no such pack.'),
});
