// The way back from the editor to the pack that a level came from. It is kept in the address.

import type { NavigationTarget } from '@sveltejs/kit';
import { at, packAddress } from '$lib/addresses.ts';

const NAME = 'pack';
/** The pages that it may lead to, below the site's root. */
const PACK_PAGES = /^(play|pack|builder)\//;

/** The pack of the page before, or else the one that the editor's address names. */
export function packBefore(from: NavigationTarget | null, here: URL): string | undefined {
  const named = here.searchParams.get(NAME) ?? '';
  if (PACK_PAGES.test(named)) return at(named);
  if (!from?.route.id) return undefined;
  const { route, params, url } = from;
  if (route.id === '/builder') return url.pathname + url.search;
  const id = route.id!.startsWith('/pack') ? url.searchParams.get('id') : params?.pack;
  return id ? packAddress(id) : undefined;
}

/** A draft's address, with the way back. */
export function withPack(address: string, pack: string | undefined): string {
  return pack ? `${address}&${NAME}=${encodeURIComponent(pack.slice(at('').length))}` : address;
}
