import { addPack } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import { goto } from '$app/navigation';
import { packAddress } from '$lib/addresses.ts';
import { store } from '$lib/progress.ts';

/** Puts a pack in the library and goes to its page. The layout says so if it could not be stored. */
export async function openPack(pack: Pack, { replaceState = false } = {}): Promise<void> {
  await Promise.all([store.load('pack', pack.id), store.load('outline', pack.id)]);
  addPack(store, pack);
  await goto(packAddress(pack.id), { replaceState });
}
