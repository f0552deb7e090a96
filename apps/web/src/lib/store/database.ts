import { KINDS, RECORD_TYPES, splitPath, type RecordStorage } from '@tileturn/shell/store';
import type { Connection, Texts } from './connection.ts';

/**
 * Records in IndexedDB, and a copy of them in memory so that reading takes no wait. Each folder is
 * one value: a browser reads a thousand values many times faster than thirty thousand.
 */
export class Database implements RecordStorage {
  readonly #folders = new Map<string, Texts>();
  /** The types and folders that are kept in memory, each with its latest reading. */
  readonly #wanted = new Map<string, Promise<void>>();
  readonly #failures = new Map<string, Error>();
  #connection: Connection | undefined;
  #channel: BroadcastChannel | undefined;
  #onChange = (): void => {};

  /** Reads the kinds that need no `load`. `onChange` is called when another tab has saved. It never rejects. */
  async open(connection: Connection, onChange: () => void): Promise<void> {
    this.#connection = connection;
    this.#onChange = onChange;
    try {
      this.#channel = new BroadcastChannel(connection.name);
      this.#channel.onmessage = ({ data }: MessageEvent<string[]>) =>
        this.#reread(data.filter((folder) => this.#isWanted(folder)));
    } catch {
      // A page that may not have a channel has no storage either.
    }
    const types = RECORD_TYPES.filter((type) => !KINDS[type].large && !KINDS[type].many);
    await Promise.all(types.map((type) => this.load(type)));
  }

  list(folder: string): string[] {
    const failure = this.#failures.get(folder) ?? this.#failures.get(typeOf(folder));
    if (failure) throw failure;
    if (folder !== typeOf(folder)) return [...(this.#folders.get(folder)?.keys() ?? [])];
    return this.#foldersIn(folder).map((each) => splitPath(each)[1]);
  }

  read(path: string): string | undefined {
    const [folder, name] = splitPath(path);
    return this.#folders.get(folder)?.get(name);
  }

  async load(folder: string): Promise<boolean> {
    const place = this.#wanted.has(typeOf(folder)) ? typeOf(folder) : folder;
    const isNew = !this.#wanted.has(place) || this.#failures.has(place);
    if (isNew) this.#wanted.set(place, this.#fetch(place));
    await this.#wanted.get(place);
    return isNew;
  }

  /** For a page that has missed what other tabs said. */
  reload(): Promise<void> {
    return this.#reread([...this.#wanted.keys()]);
  }

  async save(texts: ReadonlyMap<string, string>, removed: readonly string[]): Promise<void> {
    // A browser that is over its quota refuses to write a folder, even one that has shrunk. So a
    // deletion first makes room with the folders that it empties. It does not wait for that, or a
    // later change could come between the two transactions.
    if (texts.size === 0) this.#update(texts, removed, { onlyEmptied: true }).catch(() => {});
    await this.#update(texts, removed);
    // The storage works after all.
    if (this.#failures.size > 0) await this.#reread([...this.#failures.keys()]);
  }

  async #update(
    texts: ReadonlyMap<string, string>,
    removed: readonly string[],
    { onlyEmptied = false } = {},
  ): Promise<void> {
    const names = [...new Set([...texts.keys(), ...removed].map((path) => splitPath(path)[0]))];
    // Other tabs wait for this transaction, so nothing comes between its reads and its writes.
    const changed = await this.#connection!.transact('readwrite', async (store) => {
      const found = await Promise.all(names.map((name) => store.get(name)));
      const folders = new Map<string, Texts>(
        names.map((name, at) => [name, found[at]?.texts ?? new Map()]),
      );
      for (const [path, text] of texts) {
        const [folder, name] = splitPath(path);
        folders.get(folder)!.set(name, text);
      }
      for (const [folder, name] of removed.map(splitPath)) folders.get(folder)!.delete(name);
      const due = [...folders].filter(([, texts]) => !onlyEmptied || texts.size === 0);
      const writes = due.map(async ([folder, texts]) =>
        texts.size > 0 ? store.put({ folder, texts }) : store.delete(folder),
      );
      await Promise.all(writes);
      return due;
    });
    for (const [name, folder] of changed) this.#folders.set(name, folder);
    if (changed.length > 0) this.#channel?.postMessage(changed.map(([name]) => name));
  }

  async #reread(places: readonly string[]): Promise<void> {
    await Promise.all(places.map((place) => this.#fetch(place)));
    this.#onChange();
  }

  /** Reads one folder, or all those of a type. */
  async #fetch(place: string): Promise<void> {
    const isType = place === typeOf(place);
    try {
      const found = await this.#connection!.transact('readonly', (store) =>
        store.getAll(isType ? IDBKeyRange.bound(`${place}/`, `${place}/~`) : place),
      );
      for (const folder of isType ? this.#foldersIn(place) : [place]) this.#folders.delete(folder);
      for (const { folder, texts } of found) this.#folders.set(folder, texts);
      this.#failures.delete(place);
    } catch (error) {
      this.#failures.set(place, error as Error);
    }
  }

  #isWanted(folder: string): boolean {
    return this.#wanted.has(typeOf(folder)) || this.#wanted.has(folder);
  }

  #foldersIn(type: string): string[] {
    const start = `${type}/`;
    return [...this.#folders].flatMap(([name, { size }]) =>
      size > 0 && name.startsWith(start) ? name : [],
    );
  }
}

function typeOf(folder: string): string {
  return folder.split('/', 1)[0]!;
}
