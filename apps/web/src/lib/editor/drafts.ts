import { Drafts } from '@tileturn/shell/editor';
import { browser } from '$app/environment';

/** Each draft has a key of its own, so that saving one can never harm another. */
const PREFIX = 'tileturn-draft-';

export const drafts = new Drafts({
  ids: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  read: (id) => localStorage.getItem(PREFIX + id) ?? undefined,
  write: (id, text) => localStorage.setItem(PREFIX + id, text),
  remove: (id) => localStorage.removeItem(PREFIX + id),
});

if (browser) {
  addEventListener('beforeunload', (event) => {
    if (drafts.unsaved.length > 0) event.preventDefault();
  });
}
