import type { Draft } from '@tileturn/shell';
import { Drafts, type FiledDraft } from '@tileturn/shell/editor';
import { goto } from '$app/navigation';
import { at, query } from '$lib/addresses.ts';
import { store } from '$lib/progress.ts';

export const drafts = new Drafts(store);

/** From a pack in the making, the address keeps that pack's id, for the way back. */
export function draftAddress({ game, id }: FiledDraft): string {
  const plan = query('plan');
  return at(`edit/${game}/?${new URLSearchParams({ draft: id, ...(plan && { plan }) })}`);
}

/** Goes to the editor with a level, which need not load, as a draft. */
export async function editAsDraft(draft: Draft): Promise<void> {
  await store.load('draft');
  await goto(draftAddress(drafts.start(draft)));
}
