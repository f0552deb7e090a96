import { InputError } from '@tileturn/core';
import * as v from 'valibot';
import { freshSeed } from '../seed.ts';
import { Observable } from '../observable.ts';
import type { Draft } from '../puzzle.ts';
import {
  readDraft,
  readHistory,
  sameDraft,
  writeDraft,
  writeHistory,
  type DatedDraft,
} from './draft.ts';
import type { UndoHistory } from './revisions.ts';

/** A text under each draft's id. Any method may throw. */
export interface DraftStorage {
  ids(): string[];
  read(id: string): string | undefined;
  /** All or nothing. */
  write(id: string, text: string): void;
  remove(id: string): void;
}

export interface DraftStorages {
  readonly drafts: DraftStorage;
  /** An empty text for each draft that is deleted but can still be restored. */
  readonly deleted: DraftStorage;
  /** Should not share its room with the drafts, which matter more. */
  readonly histories: DraftStorage;
}

export interface FiledDraft extends DatedDraft {
  readonly id: string;
}

/** Both lists have the latest first. */
export interface DraftList {
  readonly drafts: FiledDraft[];
  readonly deleted: FiledDraft[];
  /** How many are damaged or from a newer version. */
  readonly unreadable: number;
}

const FORKED = 'This draft was changed in another tab, so yours carries on as a copy.';
const UNSAVED =
  'This draft is not being saved: storage is blocked or full. Keep a copy of its text.';

/** The drafts of all games. A save replaces only the very text that it started from. */
export class Drafts extends Observable {
  readonly #storages: DraftStorages;
  /** What the storages refused is kept here, so that it lasts at least as long as the app. */
  readonly #unsaved = new Map<string, FiledDraft>();
  readonly #deleted = new Set<string>();
  readonly #forks = new Set<string>();
  /** What the storage held for a draft when that was read or saved. */
  readonly #origins = new WeakMap<FiledDraft, string | undefined>();

  constructor(storages: DraftStorages) {
    super();
    this.#storages = storages;
  }

  /** The ids of the drafts that ending the app now would lose. */
  get unsaved(): string[] {
    return [...this.#unsaved.keys()].filter((id) => !this.#deleted.has(id));
  }

  /** What the user should know about a draft's saving, if anything. */
  warningFor(id: string): string | undefined {
    if (this.#unsaved.has(id)) return UNSAVED;
    return this.#forks.has(id) ? FORKED : undefined;
  }

  list(): DraftList {
    const ids = this.#ids();
    const read = ids
      .flatMap((id) => attempt(() => this.open(id)) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
    return {
      drafts: read.filter(({ id }) => !this.#isDeleted(id)),
      deleted: read.filter(({ id }) => this.#isDeleted(id)),
      unreadable: ids.length - read.length,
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
    const twin = this.list().drafts.find((each) => sameDraft(each, draft));
    return twin ?? this.save({ ...draft, id: newId(), savedAt: 0 }, draft);
  }

  /**
   * Saves what `was`, as this store handed it out, has become. The result may have a new id.
   * Saving a deleted draft restores it.
   */
  save(was: FiledDraft, { title, files }: Pick<Draft, 'title' | 'files'>): FiledDraft {
    let origin = this.#origins.get(was);
    const found = this.#stored(was.id);
    const id = found === undefined || found === origin ? was.id : newId();
    if (id !== was.id) this.#forks.add(id);
    // No two versions of a draft have the same time, as that is how an undo history names its own.
    const savedAt = Math.max(Date.now(), was.savedAt + 1);
    const draft = { game: was.game, title, files, savedAt, id };
    this.#unsaved.delete(was.id);
    try {
      const text = writeDraft(draft);
      this.#storages.drafts.write(id, text);
      origin = text;
    } catch {
      this.#unsaved.set(id, draft);
    }
    this.#origins.set(draft, origin);
    this.restore(id);
    return draft;
  }

  /** Nothing if none was kept, or if the draft has changed elsewhere since. */
  historyOf(draft: FiledDraft): UndoHistory | undefined {
    return attempt(() => readHistory(this.#storages.histories.read(draft.id) ?? '', draft));
  }

  /** Where there is no room for all of a history, keeps the steps nearest to the present. */
  saveHistory(draft: FiledDraft, { past, future }: UndoHistory): void {
    for (let most = Math.max(past.length, future.length); most > 0; most >>= 1) {
      const text = writeHistory({ past: past.slice(-most), future: future.slice(-most) }, draft);
      try {
        return this.#storages.histories.write(draft.id, text);
      } catch {
        continue;
      }
    }
  }

  /** The draft stays stored until `purge`. */
  delete(id: string): void {
    try {
      this.#storages.deleted.write(id, '');
    } catch {
      this.#deleted.add(id);
    }
    if (this.#unsaved.has(id)) this.#deleted.add(id);
    this.notify();
  }

  restore(id: string): void {
    this.#deleted.delete(id);
    attempt(() => this.#storages.deleted.remove(id));
    this.notify();
  }

  /** Removes deleted drafts for good. Any that has been restored meanwhile is left alone. */
  purge(ids: readonly string[]): void {
    const { drafts, deleted, histories } = this.#storages;
    for (const id of ids.filter((each) => this.#isDeleted(each))) {
      this.#unsaved.delete(id);
      this.#deleted.delete(id);
      for (const storage of [drafts, deleted, histories]) attempt(() => storage.remove(id));
    }
    this.notify();
  }

  /** The stored text of each draft that is not deleted, by id. Unreadable ones are included. */
  export(): Record<string, string> {
    const kept = this.#ids().filter((id) => !this.#isDeleted(id));
    return Object.fromEntries(kept.map((id) => [id, this.#textOf(id)]));
  }

  /**
   * Adds the drafts of an `export` that are not here yet, and returns how many those were. It
   * replaces none. Throws an `InputError` if `exported` is no export, or if storage refuses it.
   */
  merge(exported: unknown): number {
    if (!v.is(v.record(v.string(), v.string()), exported)) {
      throw new InputError('The drafts in this file are damaged.');
    }
    const here = new Map(this.#ids().map((id) => [contentOf(this.#textOf(id)), id]));
    const taken = new Set(this.#ids());
    let added = 0;
    try {
      for (const [wanted, text] of Object.entries(exported)) {
        const content = contentOf(text);
        const twin = here.get(content);
        if (twin !== undefined && !this.#isDeleted(twin)) continue;
        const id = twin ?? (taken.has(wanted) ? newId() : wanted);
        if (twin === undefined) this.#storages.drafts.write(id, text);
        this.restore(id);
        here.set(content, id);
        added++;
      }
    } catch (cause) {
      throw new InputError('Not all drafts were added: storage is blocked or full.', { cause });
    }
    return added;
  }

  #ids(): string[] {
    const stored = attempt(() => this.#storages.drafts.ids()) ?? [];
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  #stored(id: string): string | undefined {
    return attempt(() => this.#storages.drafts.read(id));
  }

  #textOf(id: string): string {
    const unsaved = this.#unsaved.get(id);
    return unsaved ? writeDraft(unsaved) : (this.#stored(id) ?? '');
  }

  #isDeleted(id: string): boolean {
    return this.#deleted.has(id) || attempt(() => this.#storages.deleted.read(id)) !== undefined;
  }
}

/** The same for two saves of one level under one title. */
function contentOf(text: string): string {
  return attempt(() => writeDraft({ ...readDraft(text), savedAt: 0 })) ?? text;
}

/** Nothing if it throws. Blocked storage counts as empty; the user hears of it at the first save. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function newId(): string {
  return freshSeed() + freshSeed();
}
