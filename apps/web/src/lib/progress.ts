// The page's one store. An exported game uses it too, so nothing here may need SvelteKit.

import { ProgressStore } from '@tileturn/shell/progress';
import { KINDS, RECORD_TYPES } from '@tileturn/shell/store';
import { follow } from './follow.ts';
import { Connection } from './store/connection.ts';
import { Database } from './store/database.ts';
import { LocalJournal } from './store/journal.ts';
import { unlessRefused } from './store/web-storage.ts';

const database = new Database();
let journal: LocalJournal | undefined;

/** Empty until `openStore` is done, and while pages are built. */
export const store = new ProgressStore(database);

/** The store, for a component that must follow its changes. */
export function saved(): ProgressStore {
  return follow(store);
}

/**
 * Call it once, before anything is drawn. Where storage is blocked, the store works from memory.
 * With `lazily`, it leaves `loadPlayed` to the caller.
 */
export async function openStore(name: string, { lazily = false } = {}): Promise<void> {
  const connection = new Connection(name);
  await database.open(connection, () => store.refresh());
  if (!lazily) await loadPlayed();
  store.refresh();
  followPage((journal = new LocalJournal(store, name)), `${name}-bookmark`);
}

/** Reads the levels, games and results of all that has been played. */
export async function loadPlayed(): Promise<void> {
  await Promise.all(RECORD_TYPES.flatMap((type) => (KINDS[type].many ? store.load(type) : [])));
}

/** Whether ending the page now would lose any of the user's work. */
export function wouldLoseWork(): boolean {
  store.flush();
  return store.unsaved.length > 0 || (store.pending.length > 0 && !journal?.write());
}

function followPage(journal: LocalJournal, bookmarkKey: string): void {
  /** Phones end a hidden page without a word, so each change to one goes in the journal. */
  let mayEnd = false;
  function prepareToEnd(): void {
    unlessRefused(() => sessionStorage.setItem(bookmarkKey, `${store.bookmark}`));
    store.flush();
    journal.write();
    mayEnd = true;
  }

  function comeBack(): void {
    mayEnd = false;
    journal.replay();
  }

  store.resumeAt = Number(unlessRefused(() => sessionStorage.getItem(bookmarkKey))) || undefined;
  journal.replay();
  store.subscribe(() => (mayEnd ? journal.write() : journal.tidy()));
  // Two hidden tabs would hand a journal back and forth for ever.
  addEventListener('storage', ({ key }) => key && !mayEnd && journal.replay([key]));
  addEventListener('visibilitychange', () => (document.hidden ? prepareToEnd() : comeBack()));
  addEventListener('pagehide', () => {
    prepareToEnd();
    store.leave();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    comeBack();
    void database.reload();
  });
}
