import { InputError } from '@tileturn/core';
import { keepPlannedLevels } from '../library/plans.ts';
import { Observable } from '../observable.ts';
import type { Draft } from '../puzzle.ts';
import { newDocumentId, saveDocument, separateClashes } from '../store/documents.ts';
import { latestFirst, latestOf, type RecordOf } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';
import { sameDraft } from './draft.ts';
import type { UndoHistory } from './revisions.ts';

type DraftRecord = RecordOf<'draft'>;

export interface FiledDraft extends Draft, Pick<DraftRecord, 'savedAt' | 'copy' | 'source'> {
  readonly id: string;
}

/** Both lists have the latest first. */
export interface DraftList {
  readonly drafts: FiledDraft[];
  readonly deleted: FiledDraft[];
  /** How many are damaged or from a newer version. */
  readonly unreadable: number;
}

type Edits = Pick<FiledDraft, 'title' | 'files' | 'source'>;

const FORKED = 'This draft was changed in another tab or window, so yours carries on as a copy.';

/** In characters. A history is written whole at each save, so a longer one would slow the editor. */
const LONGEST_HISTORY = 2_000_000;

/** The drafts of all games. In a browser, it sees them only once the store has loaded them. */
export class Drafts extends Observable {
  readonly #store: Store;
  readonly #filed = new WeakMap<DraftRecord, FiledDraft>();
  readonly #records = new WeakMap<FiledDraft, DraftRecord>();
  readonly #forks = new Set<string>();

  constructor(store: Store) {
    super();
    this.#store = store;
    store.subscribe(() => this.notify());
    separateClashes(store);
  }

  /** The ids of the drafts that ending the app now would lose. */
  get unsaved(): string[] {
    return this.#store.unsaved.flatMap((record) => (record.type === 'draft' ? record.key : []));
  }

  /** What the user should know about a draft's saving, if anything. */
  warningFor(id: string): string | undefined {
    if (this.unsaved.includes(id)) return `This draft is not being saved. ${this.#store.failure}`;
    return this.#forks.has(id) ? FORKED : undefined;
  }

  list(): DraftList {
    const records = this.#store.find('draft').sort(latestFirst);
    const all = records.map((record) => this.#file(record));
    return {
      drafts: all.filter(({ id }) => !this.#isDeleted(id)),
      deleted: all.filter(({ id }) => this.#isDeleted(id)),
      unreadable: this.#store.entries('draft').length - all.length,
    };
  }

  find(id: string): FiledDraft | undefined {
    const record = latestOf(this.#store.find('draft', id));
    return record && this.#file(record);
  }

  /** Throws an `InputError` if the draft is missing, damaged or from a newer version. */
  open(id: string): FiledDraft {
    const draft = this.find(id);
    if (draft) return draft;
    const unreadable = this.#store.entries('draft', id).length > 0;
    throw new InputError(
      unreadable
        ? 'That draft is damaged, or was saved by a newer Tileturn.'
        : 'That draft is not in this browser.',
    );
  }

  /** A new draft, unless one is just the same: opening a level twice makes no second copy. */
  start(draft: Draft & Edits): FiledDraft {
    this.#store.refresh();
    const twin = this.list().drafts.find((each) => sameDraft(each, draft));
    if (twin) return twin;
    const { game, title, files, source } = draft;
    const blank = { type: 'draft', key: newDocumentId(), game, title, files, savedAt: 0 } as const;
    const filed = this.#file(saveDocument<DraftRecord>(this.#store, blank, { source }));
    this.flush();
    return filed;
  }

  /**
   * Saves what `was`, as it was handed out here, has become. The result may have a new id. Saving a
   * deleted draft restores it.
   */
  save(was: FiledDraft, { title, files, source }: Edits): FiledDraft {
    const saved = saveDocument(this.#store, this.#records.get(was)!, { title, files, source });
    if (saved.key !== was.id) this.#forks.add(saved.key);
    this.#store.change([], this.#store.find('deleted', saved.key));
    return this.#file(saved);
  }

  /** Has all saves stored now. Otherwise they are within a third of a second. */
  flush(): void {
    this.#store.flush();
  }

  /** Nothing if none was kept, or if the draft has changed elsewhere since. */
  historyOf({ id, savedAt, files }: FiledDraft): UndoHistory | undefined {
    this.flush();
    const history = this.#store.find('undo', id).find((each) => each.savedAt === savedAt);
    const edits = history && [...history.past, ...history.future].flat();
    return edits?.every(([part]) => part < files.length) ? history : undefined;
  }

  /** Of a very long history, keeps the steps nearest to the present. */
  saveHistory({ id: key, savedAt }: FiledDraft, history: UndoHistory): void {
    let [past, future] = [[...history.past], [...history.future]];
    this.#store.defer(key, () => {
      if (!this.find(key)) return;
      while (JSON.stringify([past, future]).length > LONGEST_HISTORY)
        [past, future] = [laterHalf(past), laterHalf(future)];
      const record = { type: 'undo', key, savedAt, past, future };
      this.#store.change([record], this.#store.find('undo', key));
    });
  }

  /** The draft stays stored until `purge`. */
  delete(id: string): void {
    this.#store.change([{ type: 'deleted', key: id }]);
    this.flush();
  }

  restore(id: string): void {
    this.#store.change([], this.#store.find('deleted', id));
    this.flush();
  }

  /** Removes deleted drafts for good. Any that has been restored meanwhile is left alone. */
  purge(ids: readonly string[]): void {
    this.#store.refresh();
    const records = ids
      .filter((id) => this.#isDeleted(id))
      .flatMap((id) =>
        (['draft', 'undo', 'deleted'] as const).flatMap((type) => this.#store.find(type, id)),
      );
    this.#store.change([], records);
    keepPlannedLevels(this.#store, records);
    this.flush();
  }

  #file(record: DraftRecord): FiledDraft {
    if (!this.#filed.has(record)) {
      const { key: id, game, title, files, source, savedAt, copy } = record;
      const draft = { id, game, title, files, source, savedAt, copy };
      this.#filed.set(record, draft);
      this.#records.set(draft, record);
    }
    return this.#filed.get(record)!;
  }

  #isDeleted(id: string): boolean {
    return this.#store.find('deleted', id).length > 0;
  }
}

function laterHalf<Item>(items: readonly Item[]): Item[] {
  return items.slice(Math.ceil(items.length / 2));
}
