import { filingOf, isRecord, type RecordType } from './kinds.ts';
import type { Outbox } from './outbox.ts';
import { decode, folderOf, splitPath, type RecordStorage } from './storage.ts';

/** One stored text, parsed. */
export interface Entry {
  readonly path: string;
  /** Nothing if the text is not even a progress file. */
  readonly data: unknown;
  /** Whether `data` is a record that we understand. */
  readonly sound: boolean;
  readonly size: number;
}

interface Folder {
  /** By name. An entry is undefined until it is first asked for. */
  readonly entries: Map<string, Entry | undefined>;
  /** How the names begin, so that a key with no records is known at a glance. */
  prefixes: Set<string>;
  listedAt: number;
}

/** Lists folders and parses texts when they are first asked for, and remembers them. */
export class Reader {
  /** Why something could not be read, since the last `forget`. It then counts as missing. */
  failure: string | undefined;
  readonly #storage: RecordStorage;
  readonly #outbox: Outbox;
  readonly #folders = new Map<string, Folder>();
  readonly #entries = new WeakMap<object, Entry>();
  #generation = 0;

  constructor(storage: RecordStorage, outbox: Outbox) {
    this.#storage = storage;
    this.#outbox = outbox;
  }

  /** Those filed under a type; with a key, only those that may be about it. */
  entries(type: RecordType, key?: string): Entry[] {
    if (key === undefined)
      return [...this.#list(type).keys()].flatMap((name) => this.#read(`${type}/${name}`, ''));
    const { folder, prefix } = folderOf(type, key);
    this.#list(folder);
    return this.#folder(folder).prefixes.has(prefix) ? this.#read(folder, prefix) : [];
  }

  holds(type: RecordType): boolean {
    return [...this.#list(type).keys()].some((name) => this.#list(`${type}/${name}`).size > 0);
  }

  /** Of a record that was read or added here. */
  entryOf(record: object): Entry | undefined {
    return this.#entries.get(record);
  }

  entryAt(path: string): Entry | undefined {
    return this.#read(...splitPath(path))[0];
  }

  /** As it is stored now, which may not be as it was when it was parsed. */
  textAt(path: string): string | undefined {
    const [folder, name] = splitPath(path);
    return this.#list(folder).has(name) ? this.#text(path) : undefined;
  }

  /** Has the next read list its folder again. Sound records stay parsed, as they never change. */
  forget(): void {
    this.#generation++;
    this.failure = undefined;
  }

  /** Takes note of a text that need not be read, as its data is at hand. */
  remember(path: string, data: unknown, size: number): Entry {
    const [folder, name] = splitPath(path);
    const sound = isRecord(data) && path.startsWith(`${filingOf(data).type}/`);
    const entry = { path, data, sound, size };
    if (sound) this.#entries.set(data, entry);
    this.#folder(folder).entries.set(name, entry);
    return entry;
  }

  #read(folder: string, prefix: string, gone: readonly string[] = []): Entry[] {
    const found: Entry[] = [];
    for (const [name, known] of this.#list(folder)) {
      if (!name.startsWith(prefix) || gone.includes(name)) continue;
      const entry = known ?? this.#parse(`${folder}/${name}`);
      if (!entry) {
        // Another copy has replaced it since the listing, so its successor is missing from that.
        this.#folder(folder).listedAt = -1;
        return this.#read(folder, prefix, [...gone, name]);
      }
      found.push(entry);
    }
    return found;
  }

  #parse(path: string): Entry | undefined {
    const text = this.#text(path);
    return text === undefined ? undefined : this.remember(path, decode(text), text.length);
  }

  #text(path: string): string | undefined {
    return this.#outbox.read(path) ?? this.#attempt(() => this.#storage.read(path));
  }

  #list(path: string): Folder['entries'] {
    const folder = this.#folder(path);
    const { entries } = folder;
    if (folder.listedAt === this.#generation) return entries;
    folder.listedAt = this.#generation;
    const names = this.#outbox.list(path, this.#attempt(() => this.#storage.list(path)) ?? []);
    for (const [name, entry] of entries)
      if (!names.has(name) || !entry?.sound) entries.delete(name);
    for (const name of names) if (!entries.has(name)) entries.set(name, undefined);
    folder.prefixes = new Set([...names].map((name) => name.split('-', 1)[0]!));
    return entries;
  }

  #folder(path: string): Folder {
    if (!this.#folders.has(path))
      this.#folders.set(path, { entries: new Map(), prefixes: new Set(), listedAt: -1 });
    return this.#folders.get(path)!;
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.failure = (error as Error).message;
      return undefined;
    }
  }
}
