import type { Editor, Files, Game, ParsedLevel } from '@tileturn/core';
import type { Runner } from '../jobs/jobs.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import { sameFiles, titleOf, type Draft } from './draft.ts';
import { Revisions } from './revisions.ts';
import { LevelChecker, type Verdict } from './verdict.ts';

/** A draft's text with its past, and all that follows from the text: the parsed level and a verdict. */
export class LevelDocument {
  title: string;
  readonly #game: Game;
  readonly #editor: Editor;
  readonly #revisions: Revisions;
  readonly #checker: LevelChecker;
  #parsed: ParsedLevel;

  constructor(game: Game, editor: Editor, draft: Draft, run: Runner, onVerdict: () => void) {
    this.title = draft.title;
    this.#game = game;
    this.#editor = editor;
    this.#revisions = new Revisions(draft.files);
    this.#checker = new LevelChecker(game, run, onVerdict);
    this.#parsed = this.#read();
  }

  get files(): Files {
    return this.#revisions.current;
  }

  get parsed(): ParsedLevel {
    return this.#parsed;
  }

  get verdict(): Verdict {
    return this.#checker.verdict;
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
    this.#parsed = this.#read();
  }

  endGesture(): void {
    this.#revisions.endGesture();
  }

  travel(way: 'undo' | 'redo'): void {
    const before = this.files;
    this.#revisions[way]();
    if (this.files !== before) this.#parsed = this.#read();
  }

  /** Nothing while the text has problems. */
  puzzle(): Puzzle | undefined {
    if (this.#parsed.problems.length > 0) return undefined;
    const { verdict } = this;
    const puzzle = makePuzzle(this.#game, this.files, titleOf(this));
    return verdict.result === 'solved' ? { ...puzzle, par: verdict.par } : puzzle;
  }

  close(): void {
    this.#checker.stop();
  }

  #read(): ParsedLevel {
    const parsed = this.#editor.parse(this.files);
    this.#checker.consider(parsed.problems.length === 0 ? this.files : undefined);
    return parsed;
  }
}
