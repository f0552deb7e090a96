import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

/** Texts by name. */
export type Texts = Map<string, string>;

interface Schema extends DBSchema {
  folders: { key: string; value: { folder: string; texts: Texts } };
}

type Mode = 'readonly' | 'readwrite';
type Work<In extends Mode, T> = (
  store: IDBPObjectStore<Schema, ['folders'], 'folders', In>,
) => Promise<T>;

/** Safari has been known never to answer. */
const OPEN_MILLISECONDS = 10_000;

/** Runs transactions on a database, and connects again whenever the browser has cut it off. */
export class Connection {
  readonly name: string;
  readonly #running = new Set<{ abort(): void }>();
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  /** Of the last time that the page was put away for Back: settles when it is shown again. */
  #thaw: Promise<unknown> | undefined;

  constructor(name: string) {
    this.name = name;
    // WebKit freezes such a page's transactions with their locks held, and every later page would
    // wait for them. So they are aborted, and run again if the page comes back.
    addEventListener('pagehide', ({ persisted }) => {
      if (!persisted) return;
      this.#thaw = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
      this.#running.forEach(abort);
    });
  }

  /** All of the work is stored, or none. Rejects with a message for the user. */
  async transact<In extends Mode, T>(mode: In, work: Work<In, T>): Promise<T> {
    const [connecting, thaw] = [(this.#database ??= this.#connect()), this.#thaw];
    try {
      const [database] = await Promise.all([connecting, thaw]);
      if (thaw === this.#thaw) return await this.#run(database, mode, work);
    } catch (cause) {
      if (thaw === this.#thaw) {
        const isFull = (cause as Error).name === 'QuotaExceededError';
        if (!isFull && connecting === this.#database) this.#disconnect();
        throw new Error(`This browser's storage is ${isFull ? 'full' : 'blocked'}.`, { cause });
      }
    }
    return this.transact(mode, work);
  }

  async #run<In extends Mode, T>(
    database: IDBPDatabase<Schema>,
    mode: In,
    work: Work<In, T>,
  ): Promise<T> {
    const transaction = database.transaction('folders', mode);
    this.#running.add(transaction);
    try {
      return (await Promise.all([work(transaction.store), transaction.done]))[0];
    } catch (error) {
      const cause = transaction.error ?? error;
      // A request that throws, unlike one that fails, would leave the others to be committed.
      abort(transaction);
      throw cause;
    } finally {
      this.#running.delete(transaction);
    }
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    const opening = openDB<Schema>(this.name, 1, {
      upgrade: (database) => void database.createObjectStore('folders', { keyPath: 'folder' }),
      blocking: () => this.#disconnect(),
      terminated: () => this.#disconnect(),
    });
    const timeout = new Promise<never>((_, reject) =>
      setTimeout(reject, OPEN_MILLISECONDS, new Error('No answer')),
    );
    return Promise.race([opening, timeout]);
  }

  #disconnect(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
