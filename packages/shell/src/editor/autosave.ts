import type { Drafts, FiledDraft } from './drafts.ts';
import { isLarge, PAUSE_MILLISECONDS } from './large.ts';
import type { Revisions } from './revisions.ts';

/** A large draft is saved in a pause, or after this long without one. */
const LONGEST_WAIT_MILLISECONDS = 2000;

/** Saves a draft and its undo history as they change. */
export class Autosave {
  readonly #drafts: Drafts;
  readonly #revisions: Revisions;
  readonly #onSave: () => void;
  readonly #stop: () => void;
  #saved: FiledDraft;
  #draft: FiledDraft;
  #waitingSince: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(drafts: Drafts, draft: FiledDraft, revisions: Revisions, onSave: () => void) {
    this.#drafts = drafts;
    this.#revisions = revisions;
    this.#onSave = onSave;
    this.#saved = this.#draft = draft;
    // The storage answers some time after a save.
    let { warning } = this;
    this.#stop = drafts.subscribe(() => {
      if (warning !== (warning = this.warning)) onSave();
    });
  }

  /** As of the last `update`. */
  get draft(): FiledDraft {
    return this.#draft;
  }

  get warning(): string | undefined {
    return this.#drafts.warningFor(this.#saved.id);
  }

  /** Takes the title and the current revision. */
  update(title: string): void {
    const files = this.#revisions.current;
    if (files !== this.#draft.files || title !== this.#draft.title) {
      this.#draft = { ...this.#draft, title, files };
    }
    if (!isLarge(files)) return this.#save();
    this.#waitingSince ??= Date.now();
    if (Date.now() - this.#waitingSince > LONGEST_WAIT_MILLISECONDS) return this.flush();
    this.hold();
    this.#timer = setTimeout(() => this.flush(), PAUSE_MILLISECONDS);
  }

  /** Puts off a waiting save until the next `update`. */
  hold(): void {
    clearTimeout(this.#timer);
  }

  /** Has the draft stored now, and not with the next few changes. */
  flush(): void {
    this.#save();
    this.#drafts.flush();
  }

  /** Saves once more, and stops following the store. */
  close(): void {
    this.#stop();
    this.flush();
  }

  #save(): void {
    this.hold();
    this.#waitingSince = undefined;
    if (this.#draft === this.#saved) return;
    this.#saved = this.#draft = this.#drafts.save(this.#saved, this.#draft);
    this.#drafts.saveHistory(this.#saved, this.#revisions.history);
    this.#onSave();
  }
}
