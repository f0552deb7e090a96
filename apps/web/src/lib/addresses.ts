import type { Puzzle } from '@tileturn/shell';
import { browser } from '$app/environment';
import { resolve } from '$app/paths';
import { page } from '$app/state';

export const SAVED_ELSEWHERE =
  'This address names a level saved in another browser. Share makes a link for all.';

/** Whether the page was loaded to show a game alone, with nothing of the site around it. */
export const isEmbedded = browser && new URLSearchParams(location.search).has('embed');

/** The address of a page such as `play/mario/`, wherever the site is hosted. */
export function at(path: string): string {
  return resolve('/') + path;
}

/** A value from after the address's `?`. A page has none while it is built. */
export function query(name: string): string | undefined {
  return (browser && page.url.searchParams.get(name)?.trim()) || undefined;
}

/** The page of a game's campaign, or one below it. */
export function gameAddress(game: string, below = ''): string {
  return at(`play/${game}/${below}`);
}

export function dailyAddress(game: string, date?: string): string {
  return gameAddress(game, date ? `daily/?date=${date}` : 'daily/');
}

/** The page of a pack, or of one of its levels. */
export function packAddress(id: string, number?: number): string {
  // Only built-in packs have names for ids, and pages of their own.
  const isBuiltIn = !/^[0-9a-f]{16}$/.test(id);
  if (isBuiltIn) return at(number ? `play/${id}/${number}/` : `play/${id}/`);
  return at(number ? `pack/level/?id=${id}&number=${number}` : `pack/?id=${id}`);
}

/** Where to play a level that is in a pack, or that has been played in this browser. */
export function levelAddress({
  game,
  key,
  pack,
  number,
  daily,
  random,
}: Omit<Puzzle, 'files'>): string {
  if (pack) return packAddress(pack, number);
  if (daily) return dailyAddress(game, daily);
  return random ? gameAddress(game, `random/?saved=${key}`) : at(`open/?saved=${key}`);
}

/** The full address of the home page. */
export function siteAddress(): string {
  return new URL(at(''), location.href).href;
}
