import type { Editor, Files, Game, Sketch } from '@tileturn/core';
import type { Runner } from '../jobs.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import { sameFiles, titleOf, type Draft } from './draft.ts';
import { Revisions } from './revisions.ts';
import { Judge, type Verdict } from './verdict.ts';

/** A draft's text with its past, and all that follows from the text: a sketch and a verdict. */
export class Manuscript {
  title: string;
  readonly #game: Game;
  readonly #editor: Editor;
  readonly #revisions: Revisions;
  readonly #judge: Judge;
  #sketch: Sketch;

  constructor(game: Game, editor: Editor, draft: Draft, run: Runner, onVerdict: () => void) {
    this.title = draft.title;
    this.#game = game;
    this.#editor = editor;
    this.#revisions = new Revisions(draft.files);
    this.#judge = new Judge(game, run, onVerdict);
    this.#sketch = this.#read();
  }

  get files(): Files {
    return this.#revisions.current;
  }

  get sketch(): Sketch {
    return this.#sketch;
  }

  get verdict(): Verdict {
    return this.#judge.verdict;
  }

  get canUndo(): boolean {
    return this.#revisions.canUndo;
  }

  get canRedo(): boolean {
    return this.#revisions.canRedo;
  }

  /** See `Revisions.add`. */
  change(files: Files, gesture?: string): void {
    if (sameFiles(files, this.files)) return;
    this.#revisions.add(files, gesture);
    this.#sketch = this.#read();
  }

  endGesture(): void {
    this.#revisions.endGesture();
  }

  travel(way: 'undo' | 'redo'): void {
    const before = this.files;
    this.#revisions[way]();
    if (this.files !== before) this.#sketch = this.#read();
  }

  /** Nothing while the text has problems. */
  puzzle(): Puzzle | undefined {
    if (this.#sketch.problems.length > 0) return undefined;
    const { verdict } = this;
    const puzzle = makePuzzle(this.#game, this.files, titleOf(this));
    return verdict.result === 'solved' ? { ...puzzle, par: verdict.par } : puzzle;
  }

  close(): void {
    this.#judge.stop();
  }

  #read(): Sketch {
    const sketch = this.#editor.sketch(this.files);
    this.#judge.consider(sketch.problems.length === 0 ? this.files : undefined);
    return sketch;
  }
}
