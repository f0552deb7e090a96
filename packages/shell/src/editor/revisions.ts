import type { Files } from '@tileturn/core';

/** In the text of one part, at an index, the first string became the second. */
export type Edit = readonly [part: number, at: number, was: string, now: string];

/** One step to undo. Its indices count in the text that the edits before it have left. */
export type Step = readonly Edit[];

/** Both lists end with the step nearest to the present. */
export interface UndoHistory {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

/** A draft's files, and the steps to its earlier and undone versions. */
export class Revisions {
  readonly #past: Step[];
  readonly #future: Step[];
  #current: Files;
  /** The gesture under way, and the files from before it. It becomes a step when it ends. */
  #open: { readonly gesture: string; readonly before: Files } | undefined;

  constructor(files: Files, { past, future }: UndoHistory = { past: [], future: [] }) {
    this.#current = files;
    this.#past = [...past];
    this.#future = [...future];
  }

  get current(): Files {
    return this.#current;
  }

  /** The files as they were before the gesture under way, if there is one. */
  get beforeGesture(): Files {
    return this.#open?.before ?? this.#current;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || this.#open !== undefined;
  }

  get canRedo(): boolean {
    return this.#future.length > 0 && this.#open === undefined;
  }

  /** As it would be if the gesture under way ended now. */
  get history(): UndoHistory {
    const step = this.#open ? stepBetween(this.#open.before, this.#current) : [];
    if (step.length === 0) return { past: this.#past, future: this.#future };
    return { past: [...this.#past, step], future: [] };
  }

  /** Changes in a row that name the same gesture, such as a stroke, are one step to undo. */
  add(files: Files, gesture?: string): void {
    if (gesture !== this.#open?.gesture) this.endGesture();
    this.#open ??= { gesture: gesture ?? '', before: this.#current };
    this.#current = files;
    if (gesture === undefined) this.endGesture();
  }

  endGesture(): void {
    const step = this.#open ? stepBetween(this.#open.before, this.#current) : [];
    this.#open = undefined;
    if (step.length === 0) return;
    this.#past.push(step);
    this.#future.length = 0;
  }

  undo(): void {
    this.#travel(this.#past, this.#future, reversed);
  }

  redo(): void {
    this.#travel(this.#future, this.#past, (step) => step);
  }

  #travel(from: Step[], to: Step[], orient: (step: Step) => Step): void {
    this.endGesture();
    const step = from.pop();
    if (!step) return;
    to.push(step);
    const files = [...this.#current];
    for (const [part, at, was, now] of orient(step)) {
      files[part] = files[part]!.slice(0, at) + now + files[part]!.slice(at + was.length);
    }
    this.#current = files;
  }
}

function reversed(step: Step): Step {
  return step.map(([part, at, was, now]): Edit => [part, at, now, was]).reverse();
}

/** Compares line by line where it can, so that a stroke down a large grid is a small step. */
function stepBetween(before: Files, after: Files): Step {
  const edits: Edit[] = [];
  after.forEach((text, part) => {
    if (text === before[part]) return;
    const [old, lines] = [before[part]!.split('\n'), text.split('\n')];
    if (old.length !== lines.length) return void edits.push(editOf(part, 0, before[part]!, text));
    let at = 0;
    lines.forEach((line, index) => {
      if (line !== old[index]) edits.push(editOf(part, at, old[index]!, line));
      at += line.length + 1;
    });
  });
  return edits;
}

/** Leaves out what both texts start and end with. */
function editOf(part: number, at: number, was: string, now: string): Edit {
  const shorter = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && was[head] === now[head]) head++;
  while (head + tail < shorter && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  // A slice would keep the whole text that it came from in memory.
  const middle = (text: string): string =>
    text
      .slice(head, text.length - tail)
      .split('')
      .join('');
  return [part, at + head, middle(was), middle(now)];
}
