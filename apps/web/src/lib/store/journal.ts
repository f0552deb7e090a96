import { freshSeed, readStored, writeStored } from '@tileturn/shell';
import type { Journal, Store } from '@tileturn/shell/store';
import { localKeys, setLocal, unlessRefused } from './web-storage.ts';

const FORMAT = { format: 'tileturn-journal', version: 1, noun: 'journal' };

/** In characters. If not all changes fit, a pack must not cost the last move. */
const SMALL_CHANGE = 100_000;

/**
 * IndexedDB may drop a write when its page ends. So a page that may be ending also leaves its
 * unstored changes in local storage, which takes them at once, and the next page makes them again.
 */
export class LocalJournal {
  readonly #store: Store;
  readonly #prefix: string;
  /** The keys whose changes this page has taken on. */
  readonly #held: string[] = [];

  constructor(store: Store, database: string) {
    this.#store = store;
    this.#prefix = `${database}-unsaved-`;
  }

  /** Makes the changes that other pages have left, the earliest first. */
  replay(keys = localKeys()): void {
    for (const key of keys.filter((each) => each.startsWith(this.#prefix)).sort()) {
      const data = unlessRefused(() => readStored(FORMAT, localStorage.getItem(key)!));
      if (!data || this.#held.includes(key)) continue;
      this.#store.replay((data as typeof data & { changes: Journal }).changes);
      this.#held.push(key);
    }
  }

  /** Leaves the changes that are not stored yet, and says whether there was room for them all. */
  write(): boolean {
    const changes = this.#store.journal;
    const key = `${this.#prefix}${Date.now()}-${freshSeed()}`;
    const leave = (some: Journal): boolean =>
      some.length === 0 || setLocal(key, writeStored(FORMAT, { changes: some }));
    const whole = leave(changes);
    if (whole) this.#release();
    else leave(changes.filter((change) => JSON.stringify(change).length < SMALL_CHANGE));
    if (changes.length > 0) this.#held.push(key);
    return whole;
  }

  /** Removes what was left, once it is all stored. */
  tidy(): void {
    if (this.#held.length > 0 && this.#store.journal.length === 0) this.#release();
  }

  #release(): void {
    for (const key of this.#held.splice(0)) unlessRefused(() => localStorage.removeItem(key));
  }
}
