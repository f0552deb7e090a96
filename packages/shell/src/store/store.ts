import { clamp } from '@tileturn/core';
import { Observable } from '../observable.ts';
import {
  filingOf,
  KINDS,
  RECORD_TYPES,
  type RecordOf,
  type RecordType,
  type StoredRecord,
} from './kinds.ts';
import { Outbox, type Change } from './outbox.ts';
import { Reader, type Entry } from './reader.ts';
import { END_OF_TIME } from './records.ts';
import { encode, folderOf, type RecordStorage } from './storage.ts';

/** A run of changes is saved once, this many milliseconds after the first. */
const SAVE_DELAY = 300;
const RETRY_DELAY = 1000;

/** The changes that are still to be stored, as plain data. */
export type Journal = readonly { texts: [path: string, text: string][]; removed: string[] }[];

/**
 * All that Tileturn keeps, in a storage that other copies of the game use too.
 *
 * It needs no lock: a record is named by its content, so no write replaces another's, and a record
 * is removed only once its successor is stored. A change shows at once and is stored soon after.
 * What the storage refuses stays in memory, and is tried again.
 */
export class Store extends Observable {
  readonly #storage: RecordStorage;
  readonly #outbox: Outbox;
  readonly #reader: Reader;
  readonly #deferred = new Map<unknown, () => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastTime = 0;

  constructor(storage: RecordStorage) {
    super();
    this.#storage = storage;
    this.#outbox = new Outbox(storage);
    this.#reader = new Reader(storage, this.#outbox);
  }

  /** Why the storage is not working, if it is not. */
  get failure(): string | undefined {
    return [...this.#outbox.changes].find(({ failure }) => failure)?.failure ?? this.readFailure;
  }

  /** Why some of what is stored may be missing from what was found. */
  get readFailure(): string | undefined {
    // Any read will show a storage that cannot be read at all.
    this.#reader.entries('merged');
    return this.#reader.failure;
  }

  /** The user's work that the storage has refused, and that ending the app would lose. */
  get unsaved(): StoredRecord[] {
    return this.#workIn([...this.#outbox.changes].filter(({ failure }) => failure));
  }

  /** The user's work that is not stored yet, refused or not. */
  get pending(): StoredRecord[] {
    return this.#workIn([...this.#outbox.changes]);
  }

  /** Whether there is anything of a type. It reads no record. */
  holds(type: RecordType): boolean {
    return this.#reader.holds(type);
  }

  /** The records of a type; with a key, only those about it. */
  find<Type extends RecordType>(type: Type, key?: string): RecordOf<Type>[] {
    const found: StoredRecord[] = [];
    for (const { data, sound } of this.#reader.entries(type, key)) {
      if (!sound || (key !== undefined && filingOf(data).key !== key)) continue;
      const record = data as StoredRecord;
      if ('savedAt' in record) this.#lastTime = Math.max(this.#lastTime, record.savedAt ?? 0);
      found.push(record);
    }
    return found as unknown as RecordOf<Type>[];
  }

  /** Like `find`, with sizes, and with what is damaged or from a newer Tileturn. */
  entries(type: RecordType, key?: string): Entry[] {
    return this.#reader.entries(type, key);
  }

  /** Whether just this record is here, undamaged. */
  has(data: unknown): boolean {
    const { path, text } = encode(data);
    return this.#reader.textAt(path) === text;
  }

  /** In a browser, `find` shows a kind that is `large` or `many` only after this. It never rejects. */
  async load(type: RecordType, key?: string): Promise<void> {
    const folder = key === undefined ? type : folderOf(type, key).folder;
    if (await this.#storage.load?.(folder)) this.refresh();
  }

  async loadAll(): Promise<void> {
    await Promise.all(RECORD_TYPES.map((type) => this.load(type)));
    this.refresh();
  }

  /** The time for a new record: now, but later than any that was found, even if a clock was set back. */
  now(): number {
    return (this.#lastTime = clamp(this.#lastTime + 1, Date.now(), END_OF_TIME));
  }

  /** Adds records in place of others. They are stored together, by the next `flush`. */
  change(added: readonly unknown[], removed: readonly StoredRecord[] = []): void {
    if (added.length + removed.length === 0) return;
    const texts = new Map<string, string>();
    for (const record of added) {
      const { path, text } = encode(record);
      texts.set(path, text);
      this.#reader.remember(path, record, text.length);
    }
    this.#outbox.add({ texts, removed: new Set(this.#pathsOf(removed)) });
    this.#flushAfter(SAVE_DELAY);
    this.refresh();
  }

  /** Like `change`, but nothing changes unless the storage takes it all now. Rejects if not. */
  async changeOrFail(added: readonly unknown[], removed: readonly StoredRecord[]): Promise<void> {
    const texts = new Map(added.map(encode).map(({ path, text }) => [path, text]));
    await this.#storage.save(texts, this.#pathsOf(removed));
    this.refresh();
  }

  /** Puts off work that makes changes until the next `flush`. An owner's latest work is done. */
  defer(owner: unknown, work: () => void): void {
    this.#deferred.set(owner, work);
    this.#flushAfter(SAVE_DELAY);
  }

  /** Hands all changes to the storage, and says whether they are stored. Call it before the app ends. */
  flush(): boolean {
    for (const [owner, work] of this.#deferred) {
      this.#deferred.delete(owner);
      work();
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#outbox.send((changed) => {
      if (this.#outbox.changes.size > 0) this.#flushAfter(RETRY_DELAY);
      if (changed) this.notify();
    });
    return this.#outbox.changes.size === 0;
  }

  /** Like `flush`, and waits for a storage that answers later. */
  async settle(): Promise<boolean> {
    this.flush();
    await Promise.all([...this.#outbox.changes].map(({ saving }) => saving));
    return this.#outbox.changes.size === 0;
  }

  /** Takes in what other copies have saved. It reads nothing until something is asked for. */
  refresh(): void {
    this.#reader.forget();
    this.notify();
  }

  /** For a page that may end before its storage answers, to leave for the next. */
  get journal(): Journal {
    return [...this.#outbox.changes].map(({ texts, removed }) => ({
      texts: [...texts],
      removed: [...removed],
    }));
  }

  /** Makes the changes of a journal. Any that were stored after all come to nothing. */
  replay(journal: Journal): void {
    for (const { texts, removed } of journal)
      this.#outbox.add({ texts: new Map(texts), removed: new Set(removed) });
    this.refresh();
    this.flush();
  }

  #workIn(changes: readonly Change[]): StoredRecord[] {
    return changes
      .flatMap(({ texts }) => [...texts.keys()])
      .map((path) => this.#reader.entryAt(path))
      .flatMap((entry) => (entry?.sound ? (entry.data as StoredRecord) : []))
      .filter(({ type }) => KINDS[type].noun);
  }

  #pathsOf(records: readonly StoredRecord[]): string[] {
    return records.map((record) => (this.#reader.entryOf(record) ?? encode(record)).path);
  }

  #flushAfter(delay: number): void {
    this.#timer ??= setTimeout(() => this.flush(), delay);
    // In Node, a storage that never works must not keep the process alive.
    (this.#timer as { unref?(): void }).unref?.();
  }
}
