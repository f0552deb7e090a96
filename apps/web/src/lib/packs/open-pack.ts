import { addPack } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import { goto } from '$app/navigation';
import { packAddress } from '$lib/addresses.ts';
import { store } from '$lib/progress.ts';

/** Puts a pack in the library and goes to its page. The layout says so if it could not be stored. */
export function openPack(pack: Pack, { replaceState = false } = {}): Promise<void> {
  addPack(store, pack);
  return goto(packAddress(pack.id), { replaceState });
}
