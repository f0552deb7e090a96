import type { Draft } from '@tileturn/shell';
import { Drafts, type DraftStorage, type FiledDraft } from '@tileturn/shell/editor';
import { browser } from '$app/environment';
import { goto } from '$app/navigation';
import { at } from '$lib/addresses.ts';

/** Each draft has a key of its own, so that saving one can never harm another. */
function keysIn(area: () => Storage, prefix: string): DraftStorage {
  return {
    ids: () =>
      Object.keys(area())
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    read: (id) => area().getItem(prefix + id) ?? undefined,
    write: (id, text) => area().setItem(prefix + id, text),
    remove: (id) => area().removeItem(prefix + id),
  };
}

export const drafts = new Drafts({
  drafts: keysIn(() => localStorage, 'tileturn-draft-'),
  deleted: keysIn(() => localStorage, 'tileturn-deleted-'),
  histories: keysIn(() => sessionStorage, 'tileturn-undo-'),
});

export function draftAddress({ game, id }: FiledDraft): string {
  return at(`edit/${game}/?draft=${encodeURIComponent(id)}`);
}

/** Goes to the editor with a level, which need not load, as a draft. */
export function editAsDraft(draft: Draft): Promise<void> {
  return goto(draftAddress(drafts.start(draft)));
}

if (browser) {
  addEventListener('beforeunload', (event) => {
    if (drafts.unsaved.length > 0) event.preventDefault();
  });
}
