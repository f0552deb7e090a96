import type { Files } from '@tileturn/core';

/** The oldest steps make room past this: some 200,000 at usual sizes, 50 on the largest grid. */
const KEPT_CHARACTERS = 50_000_000;

/** The texts that a draft has been, and a place among them. */
export class Revisions {
  readonly #past: Files[] = [];
  readonly #future: Files[] = [];
  #pastCharacters = 0;
  #current: Files;
  #gesture: string | undefined;

  constructor(files: Files) {
    this.#current = files;
  }

  get current(): Files {
    return this.#current;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same gesture, such as a stroke, are one step to undo. */
  add(files: Files, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#keep(this.#current);
    this.#gesture = gesture;
    this.#current = files;
    this.#future.length = 0;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    const files = this.#past.pop();
    if (!files) return;
    this.#pastCharacters -= sizeOf(files);
    this.#future.push(this.#current);
    this.#current = files;
    this.endGesture();
  }

  redo(): void {
    const files = this.#future.pop();
    if (!files) return;
    this.#keep(this.#current);
    this.#current = files;
  }

  #keep(files: Files): void {
    this.#past.push(files);
    this.#pastCharacters += sizeOf(files);
    while (this.#pastCharacters > KEPT_CHARACTERS)
      this.#pastCharacters -= sizeOf(this.#past.shift()!);
  }
}

function sizeOf(files: Files): number {
  return files.reduce((sum, text) => sum + text.length, 0);
}
