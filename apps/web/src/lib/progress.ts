import { ProgressStore, type ProgressStorage } from '@tileturn/shell/progress';
import { createSubscriber } from 'svelte/reactivity';
import { browser } from '$app/environment';

const SINGLE_FILE = 'tileturn-progress';
const PREFIX = 'tileturn-record-';

/** Does nothing while pages are built, where there is no storage. */
function withStorage<T>(work: (storage: Storage) => T | null): T | undefined {
  try {
    return browser ? (work(localStorage) ?? undefined) : undefined;
  } catch (cause) {
    const state = (cause as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    throw new Error(`This browser's storage is ${state}.`, { cause });
  }
}

const storage: ProgressStorage = {
  names: () =>
    (withStorage(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  has: (name) => PREFIX + name in localStorage,
  read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
  write: (name, text) => withStorage((storage) => storage.setItem(PREFIX + name, text)),
  remove: (name) => withStorage((storage) => storage.removeItem(PREFIX + name)),
  readSingleFile: () => withStorage((storage) => storage.getItem(SINGLE_FILE)),
};

export const store = new ProgressStore(storage);

const track = createSubscriber(store.subscribe);

/** The store, for a component that must follow its changes. */
export function saved(): ProgressStore {
  track();
  return store;
}

if (browser) {
  let refreshing: ReturnType<typeof setTimeout> | undefined;
  // An import in another tab brings thousands of these at once.
  addEventListener('storage', () => {
    clearTimeout(refreshing);
    refreshing = setTimeout(() => store.refresh(), 50);
  });
  // A page that Back restores has missed them.
  addEventListener('pageshow', ({ persisted }) => persisted && store.refresh());
  addEventListener('pagehide', () => store.flush());
  // Phones end a hidden page without a word.
  addEventListener('visibilitychange', () => store.flush());
}
