import { clamp, InputError } from '@tileturn/core';
import { fingerprint } from '../puzzle.ts';
import { readProgress, writeProgress } from './format.ts';
import { END_OF_TIME, isRecord, type ProgressRecord, type RecordOf } from './records.ts';

/** Where a front end keeps progress: texts by name. Any method but `has` may throw. */
export interface ProgressStorage {
  names(): string[];
  has(name: string): boolean;
  read(name: string): string | undefined;
  /** All or nothing. */
  write(name: string, text: string): void;
  /** Does nothing if the name is not there. */
  remove(name: string): void;
  /** The single file in which version 1 kept everything. It is only ever read. */
  readSingleFile(): string | undefined;
}

type Type = ProgressRecord['type'];

/**
 * The records in a storage that other copies of the game use too.
 *
 * It needs no lock: a record is named by its content, so no write replaces another's, and a record
 * is removed only once its successor is stored.
 */
export class RecordSet {
  readonly #storage: ProgressStorage;
  /** By name. Holds undefined for a text that is not even a progress file. */
  readonly #all = new Map<string, unknown>();
  readonly #names = new WeakMap<object, string>();
  /** The records that we understand, by type and then by key. */
  readonly #index = new Map<Type, Map<string, Set<ProgressRecord>>>();
  /** Records still to be stored, each with the names that it replaces. */
  readonly #toWrite = new Map<string, { text: string; replaces: string[] }>();
  readonly #toRemove = new Set<string>();
  #lastTime = 0;

  constructor(storage: ProgressStorage) {
    this.#storage = storage;
  }

  /** Those of a type; with a key, only those about it. */
  find<T extends Type>(type: T, key?: string): RecordOf<T>[] {
    const byKey = this.#index.get(type);
    const groups = key === undefined ? [...(byKey?.values() ?? [])] : [byKey?.get(key) ?? []];
    return groups.flatMap((group) => [...group]) as RecordOf<T>[];
  }

  /** Understood or not, in an order that depends on content alone. */
  all(): unknown[] {
    const names = [...this.#all.keys()].sort();
    return names.map((name) => this.#all.get(name)).filter((record) => record !== undefined);
  }

  get notUnderstood(): number {
    return [...this.#all.values()].filter((record) => !this.#names.has(record as object)).length;
  }

  /** Now, but later than every record that we know of, even if a clock was set back. */
  now(): number {
    return clamp(this.#lastTime + 1, Date.now(), END_OF_TIME);
  }

  /** False if it is there already. It is stored by the next `commit`. */
  add(record: unknown, replaced: readonly ProgressRecord[] = []): boolean {
    const text = writeProgress([record]);
    const name = fingerprint(text);
    if (this.#all.has(name)) return false;
    this.#toRemove.delete(name);
    this.#toWrite.set(name, { text, replaces: replaced.flatMap((old) => this.#drop(old)) });
    this.#remember(name, record);
    return true;
  }

  remove(records: readonly ProgressRecord[]): void {
    for (const name of records.flatMap((old) => this.#drop(old))) this.#toRemove.add(name);
  }

  /** Forgets a record if another copy has removed it. */
  confirm(record: ProgressRecord): boolean {
    const name = this.#names.get(record)!;
    const there = this.#toWrite.has(name) || this.#storage.has(name);
    if (!there) this.#forget(name);
    return there;
  }

  /** Stores all that it can, then throws the first failure. What failed waits for the next call. */
  commit(): void {
    const failures: unknown[] = [];
    const attempt = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        failures.push(error);
      }
    };
    const removeAll = (): void => {
      for (const name of this.#toRemove) {
        attempt(() => {
          this.#storage.remove(name);
          this.#toRemove.delete(name);
        });
      }
    };
    // Removing first makes room in a full storage.
    removeAll();
    for (const [name, { text, replaces }] of this.#toWrite) {
      attempt(() => {
        this.#storage.write(name, text);
        this.#toWrite.delete(name);
        for (const old of replaces) this.#toRemove.add(old);
      });
    }
    removeAll();
    if (failures.length > 0) throw failures[0];
  }

  /** Takes in what other copies have added and removed. */
  refresh(): void {
    const stored = new Set(this.#storage.names());
    const leaving = new Set([
      ...this.#toRemove,
      ...[...this.#toWrite.values()].flatMap(({ replaces }) => replaces),
    ]);
    for (const name of stored) {
      if (this.#all.has(name) || leaving.has(name)) continue;
      try {
        const text = this.#storage.read(name);
        if (text !== undefined) this.#remember(name, readProgress(text)[0]);
        // It was replaced since the listing, so its successor may be missing from that.
        else for (const later of this.#storage.names()) stored.add(later);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#remember(name, undefined);
      }
    }
    for (const name of this.#all.keys()) {
      if (!stored.has(name) && !this.#toWrite.has(name)) this.#forget(name);
    }
  }

  /** Forgets a record, and gives the names that must leave the storage with it. */
  #drop(record: ProgressRecord): string[] {
    const name = this.#names.get(record)!;
    const waiting = this.#toWrite.get(name);
    this.#toWrite.delete(name);
    this.#forget(name);
    return waiting ? waiting.replaces : [name];
  }

  #remember(name: string, record: unknown): void {
    this.#all.set(name, record);
    if (!isRecord(record)) return;
    this.#names.set(record, name);
    this.#groupOf(record).add(record);
    if ('savedAt' in record) this.#lastTime = Math.max(this.#lastTime, record.savedAt);
  }

  #forget(name: string): void {
    const record = this.#all.get(name) as ProgressRecord;
    this.#all.delete(name);
    if (this.#names.has(record)) this.#groupOf(record).delete(record);
  }

  #groupOf(record: ProgressRecord): Set<ProgressRecord> {
    const key = 'key' in record ? record.key : record.game;
    const byKey = this.#index.get(record.type) ?? new Map<string, Set<ProgressRecord>>();
    const group = byKey.get(key) ?? new Set();
    this.#index.set(record.type, byKey.set(key, group));
    return group;
  }
}
