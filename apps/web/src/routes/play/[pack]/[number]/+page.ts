import { error } from '@sveltejs/kit';
import type { Puzzle } from '@tileturn/shell';
import type { PackOutline } from '@tileturn/shell/packs';
import type { PageLoad } from './$types';

interface Level {
  readonly puzzle: Puzzle;
  readonly pack: PackOutline & { readonly id: string };
}

/** A server `load` would do the same, with 2 kB more script in every page. */
export const load: PageLoad = async ({ fetch, url }) => {
  const response = await fetch(`${url.pathname}level.json`);
  if (!response.ok) error(response.status, 'There is no such level.');
  return (await response.json()) as Level;
};
