import { ProgressStore, type ProgressStorage } from '@tileturn/shell';
import { createSubscriber } from 'svelte/reactivity';
import { browser } from '$app/environment';

const KEY = 'tileturn-progress';

function withStorage<T>(work: (storage: Storage) => T): T {
  try {
    return work(localStorage);
  } catch (cause) {
    const state = (cause as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    throw new Error(`This browser's storage is ${state}.`, { cause });
  }
}

const shelf: ProgressStorage = {
  read: () => (browser ? withStorage((storage) => storage.getItem(KEY) ?? undefined) : undefined),
  write: (text) => withStorage((storage) => storage.setItem(KEY, text)),
  setAside: () =>
    withStorage((storage) => {
      const key = `${KEY}-damaged-${Date.now()}`;
      storage.setItem(key, storage.getItem(KEY) ?? '');
      storage.removeItem(KEY);
      return `"${key}" in this browser's storage`;
    }),
  exclusively: (work) => work(),
};

export const store = new ProgressStore(shelf);

const track = createSubscriber(store.subscribe);

/** The store, for a component that must follow its changes. */
export function saved(): ProgressStore {
  track();
  return store;
}

if (browser) {
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== KEY || newValue === null) return;
    store.refresh();
    // Storage has no lock, so a tab that saved at the same moment may have left out a result of ours.
    if (!newValue.includes(JSON.stringify(store.progress.results))) store.merge(store.progress);
  });
  addEventListener('pagehide', () => store.flush());
  // Phones end a hidden page without a word.
  addEventListener('visibilitychange', () => store.flush());
}
