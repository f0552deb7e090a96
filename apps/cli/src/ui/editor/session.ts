import type { Editor, Files } from '@tileturn/core';
import { Editing, sameFiles, type Drafts, type FiledDraft } from '@tileturn/shell/editor';
import { titleFromPaths } from '../../input/level-files.ts';
import { textsToSave } from '../../input/own-files.ts';
import { saveFiles } from '../../system/save-files.ts';
import { runInWorker } from '../../system/workers.ts';
import { describePaths, discard, isOnDisk, sourceFor, sourceOf, type Source } from './source.ts';

/** A level being edited in the terminal. Changes that are not in its files are kept as a draft. */
export class Session {
  readonly editing: Editing;
  readonly #drafts: Drafts;
  /** The text as it was opened or saved. Not known for changes from an earlier run. */
  #unchanged: Files | undefined;

  constructor(editor: Editor, drafts: Drafts, draft: FiledDraft, unchanged?: Files) {
    this.editing = new Editing(editor, draft, drafts, runInWorker);
    this.#drafts = drafts;
    this.#unchanged = unchanged;
    this.#keepOnlyChanges();
  }

  get source(): Source {
    return sourceOf(this.editing.view.draft);
  }

  get hasChanges(): boolean {
    return !this.#unchanged || !sameFiles(this.#unchanged, this.editing.view.draft.files);
  }

  /** Whether the changes are stored as a draft. */
  get isKept(): boolean {
    return !this.#drafts.unsaved.includes(this.editing.view.draft.id);
  }

  get isSaved(): boolean {
    return !this.hasChanges && isOnDisk(this.source);
  }

  /** Replaces whatever is there. Throws an `InputError` if the disk refuses. */
  save(paths: readonly string[]): void {
    const { editing } = this;
    editing.flush();
    const { draft, parsed } = editing.view;
    const place = { game: editing.game, paths };
    // A level that does not load is saved as it stands, to be mended later.
    const texts = parsed.classic?.files() ?? draft.files;
    saveFiles(textsToSave(place, texts), { overwrite: true });
    this.#unchanged = draft.files;
    editing.refile(titleFromPaths(place), sourceFor(paths, texts));
    this.#keepOnlyChanges();
    const remark = parsed.classic ? '' : ' It still has problems.';
    editing.say(`Saved ${describePaths(paths)}.${remark}`);
  }

  /** Closing will then keep nothing. */
  dropChanges(): void {
    this.#unchanged = this.editing.view.draft.files;
  }

  close(): void {
    this.editing.close();
    this.#keepOnlyChanges();
    // Another terminal may have discarded the draft.
    if (this.hasChanges) this.#drafts.start(this.editing.view.draft);
  }

  #keepOnlyChanges(): void {
    this.editing.flush();
    if (!this.hasChanges) discard(this.#drafts, this.editing.view.draft);
  }
}
