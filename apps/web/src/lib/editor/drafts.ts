import type { Draft } from '@tileturn/shell';
import { Drafts, type FiledDraft } from '@tileturn/shell/editor';
import { goto } from '$app/navigation';
import { at } from '$lib/addresses.ts';
import { store } from '$lib/progress.ts';

export const drafts = new Drafts(store);

export function draftAddress({ game, id }: FiledDraft): string {
  return at(`edit/${game}/?draft=${encodeURIComponent(id)}`);
}

/** Goes to the editor with a level, which need not load, as a draft. */
export async function editAsDraft(draft: Draft): Promise<void> {
  await store.load('draft');
  await goto(draftAddress(drafts.start(draft)));
}
