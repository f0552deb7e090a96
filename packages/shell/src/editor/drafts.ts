import { InputError } from '@tileturn/core';
import { freshSeed } from '../generated.ts';
import { readDraft, sameFiles, writeDraft, type DatedDraft, type Draft } from './draft.ts';

/** Where a front end keeps drafts, a text under each id. Any method may throw. */
export interface DraftStorage {
  ids(): string[];
  read(id: string): string | undefined;
  /** All or nothing. */
  write(id: string, text: string): void;
  remove(id: string): void;
}

export interface FiledDraft extends DatedDraft {
  readonly id: string;
}

const FORKED = 'This draft was changed in another tab, so yours carries on as a copy.';
const UNSAVED =
  'This draft is not being saved: storage is blocked or full. Keep a copy of its text.';

/** The drafts of all games. A save replaces only the very text that it started from. */
export class Drafts {
  readonly #storage: DraftStorage;
  /** Drafts that the storage would not take, so that they last at least as long as the app. */
  readonly #unsaved = new Map<string, FiledDraft>();
  readonly #forks = new Set<string>();
  /** What the storage held for a draft when that was read or saved. */
  readonly #origins = new WeakMap<FiledDraft, string | undefined>();

  constructor(storage: DraftStorage) {
    this.#storage = storage;
  }

  /** The ids of the drafts that ending the app now would lose. */
  get unsaved(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** What the user should know about a draft's saving, if anything. */
  warningFor(id: string): string | undefined {
    if (this.#unsaved.has(id)) return UNSAVED;
    return this.#forks.has(id) ? FORKED : undefined;
  }

  /** A game's drafts, the latest first, and the number of any game's that cannot be read. */
  list(game: string): { drafts: FiledDraft[]; unreadable: number } {
    const ids = new Set([...this.#storedIds(), ...this.unsaved]);
    const read = [...ids].flatMap((id) => {
      try {
        return [this.open(id)];
      } catch {
        return [];
      }
    });
    return {
      drafts: read.filter((draft) => draft.game === game).sort((a, b) => b.savedAt - a.savedAt),
      unreadable: ids.size - read.length,
    };
  }

  /** Throws an `InputError` if the draft is missing, damaged or from a newer version. */
  open(id: string): FiledDraft {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return unsaved;
    const text = this.#stored(id);
    if (text === undefined) throw new InputError('That draft is not in this browser.');
    const draft = { ...readDraft(text), id };
    this.#origins.set(draft, text);
    return draft;
  }

  /** A new draft, unless one is just the same: opening a level twice makes no second copy. */
  start(draft: Draft): FiledDraft {
    const twin = this.list(draft.game).drafts.find(
      ({ title, files }) => title === draft.title && sameFiles(files, draft.files),
    );
    return twin ?? this.save({ ...draft, id: newId(), savedAt: 0 }, draft);
  }

  /** Saves what `was`, as this store handed it out, has become. The result may have a new id. */
  save(was: FiledDraft, { title, files }: Pick<Draft, 'title' | 'files'>): FiledDraft {
    let origin = this.#origins.get(was);
    const found = this.#stored(was.id);
    const id = found === undefined || found === origin ? was.id : newId();
    if (id !== was.id) this.#forks.add(id);
    const draft = { game: was.game, title, files, savedAt: Date.now(), id };
    this.#unsaved.delete(was.id);
    try {
      const text = writeDraft(draft);
      this.#storage.write(id, text);
      origin = text;
    } catch {
      this.#unsaved.set(id, draft);
    }
    this.#origins.set(draft, origin);
    return draft;
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    if (this.#stored(id) !== undefined) this.#storage.remove(id);
  }

  #storedIds(): string[] {
    return unlessBlocked(() => this.#storage.ids()) ?? [];
  }

  #stored(id: string): string | undefined {
    return unlessBlocked(() => this.#storage.read(id));
  }
}

/** A blocked storage holds nothing. The user hears of it at the first save. */
function unlessBlocked<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function newId(): string {
  return freshSeed() + freshSeed();
}
