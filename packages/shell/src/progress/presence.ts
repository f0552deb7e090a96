import type { RecordOf } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

/** A tab that is killed cannot say that it has left, so it is taken to be gone after a week. */
const LONGEST_STAY = 7 * 24 * 60 * 60_000;

/** Tells other tabs that this one has a level open, and finds out whether they have. */
export class Presence {
  /** To be stored once this tab has a game on the level. */
  readonly record: RecordOf<'open'>;
  readonly #store: Store;
  /** The other tabs that have had the level open, at any time when this one looked. */
  readonly #met = new Set<string>();

  constructor(store: Store, key: string, tab: string) {
    this.#store = store;
    this.record = { type: 'open', key, tab, savedAt: store.now() };
    const gone = this.#all.filter(({ savedAt }) => Date.now() - savedAt > LONGEST_STAY);
    store.change([], gone);
    this.meetNewcomers();
  }

  get hasCompany(): boolean {
    return this.#met.size > 0;
  }

  /** Looks for other tabs, and says whether one has come since the last look. */
  meetNewcomers(): boolean {
    const known = this.#met.size;
    for (const { tab } of this.#all) if (tab !== this.record.tab) this.#met.add(tab);
    return this.#met.size > known;
  }

  get isStored(): boolean {
    const { tab, savedAt } = this.record;
    return this.#all.some((each) => each.tab === tab && each.savedAt === savedAt);
  }

  leave(): void {
    if (this.isStored) this.#store.change([], [this.record]);
  }

  get #all(): RecordOf<'open'>[] {
    return this.#store.find('open', this.record.key);
  }
}
