import type { RecordStorage } from './storage.ts';

/** Texts to write by path, and the paths that they replace. It is stored whole or not at all. */
export interface Change {
  readonly texts: Map<string, string>;
  readonly removed: Set<string>;
  saving?: Promise<void>;
  failure?: string;
}

/** The changes that a storage has yet to take. Reading through it shows them as if they were made. */
export class Outbox {
  readonly changes = new Set<Change>();
  readonly #storage: RecordStorage;
  /** The paths of each write that is under way, less those that have been removed since. */
  readonly #writes = new Set<Set<string>>();

  constructor(storage: RecordStorage) {
    this.#storage = storage;
  }

  add(change: Change): void {
    const paths = [...change.texts.keys(), ...change.removed];
    for (const earlier of this.changes) {
      const overtaken = paths.filter((path) => earlier.texts.delete(path));
      for (const path of change.texts.keys()) earlier.removed.delete(path);
      // What the earlier change replaces must stay stored until the latest version is.
      if (overtaken.length > 0 && change.texts.size > 0) {
        for (const [path, text] of earlier.texts) change.texts.set(path, text);
        for (const path of earlier.removed) change.removed.add(path);
        change.failure ??= earlier.failure;
        this.changes.delete(earlier);
      }
    }
    for (const path of change.texts.keys()) change.removed.delete(path);
    for (const written of this.#writes) for (const path of change.removed) written.delete(path);
    this.changes.add(change);
  }

  /** Tries each change by itself, so that one too large to fit holds up no other. */
  send(onOutcome: (changed: boolean) => void): void {
    // Those that only remove go first, as they make room.
    const inOrder = [...this.changes].sort((one, other) => one.texts.size - other.texts.size);
    for (const change of inOrder)
      if (!change.saving && this.changes.has(change)) this.#write(change, onOutcome);
  }

  #write(change: Change, onOutcome: (changed: boolean) => void): void {
    const texts = new Map(change.texts);
    const written = new Set(texts.keys());
    const settle = (error?: unknown): void => {
      const before = change.failure;
      this.#writes.delete(written);
      change.saving = undefined;
      // A change that has shrunk since it was sent may fit now.
      if (change.texts.size === texts.size) change.failure = (error as Error | undefined)?.message;
      if (!error) {
        this.changes.delete(change);
        // A later change may have taken these over. A second copy of a pack might not fit.
        for (const later of this.changes) for (const path of written) later.texts.delete(path);
      }
      onOutcome(!error || change.failure !== before);
    };
    this.#writes.add(written);
    try {
      const saving = this.#storage.save(texts, [...change.removed]);
      if (saving) change.saving = saving.then(() => settle(), settle);
      else settle();
    } catch (error) {
      settle(error);
    }
  }

  /** The names in a folder, given those that the storage has. */
  list(folder: string, stored: readonly string[]): Set<string> {
    const names = new Set(stored);
    const start = `${folder}/`;
    for (const { texts, removed } of this.changes) {
      for (const path of removed)
        if (path.startsWith(start)) names.delete(path.slice(start.length));
      for (const path of texts.keys())
        if (path.startsWith(start)) names.add(path.slice(start.length).split('/')[0]!);
    }
    return names;
  }

  read(path: string): string | undefined {
    for (const { texts } of this.changes) if (texts.has(path)) return texts.get(path);
    return undefined;
  }
}
