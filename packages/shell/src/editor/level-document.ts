import type { Editor, Files, Game, ParsedLevel } from '@tileturn/core';
import type { Runner } from '../jobs/jobs.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import { draftTitle, sameFiles } from './draft.ts';
import type { Revisions } from './revisions.ts';
import { Suggestions } from './suggestions.ts';
import { LevelChecker } from './verdict.ts';

/** A draft's text with its past, and all that follows from the text: parse, verdict and offers. */
export class LevelDocument {
  readonly game: Game;
  readonly editor: Editor;
  readonly revisions: Revisions;
  readonly checker: LevelChecker;
  readonly suggestions: Suggestions;
  #parsed: ParsedLevel;

  constructor(game: Game, editor: Editor, revisions: Revisions, run: Runner, onAnswer: () => void) {
    this.game = game;
    this.editor = editor;
    this.revisions = revisions;
    this.checker = new LevelChecker(game, run, onAnswer);
    this.suggestions = new Suggestions(game, run, onAnswer);
    this.#parsed = editor.parse(this.files);
    this.check();
  }

  get files(): Files {
    return this.revisions.current;
  }

  get parsed(): ParsedLevel {
    return this.#parsed;
  }

  get loads(): boolean {
    return this.#parsed.problems.length === 0;
  }

  /** See `Revisions.add`. */
  change(files: Files, gesture?: string): void {
    if (sameFiles(files, this.files)) return;
    this.revisions.add(files, gesture);
    this.#reread();
  }

  endGesture(): void {
    this.revisions.endGesture();
  }

  travel(way: 'undo' | 'redo'): void {
    const before = this.files;
    this.revisions[way]();
    if (this.files !== before) this.#reread();
  }

  check(): void {
    this.checker.consider(this.loads ? this.files : undefined);
  }

  /** The files must load. */
  puzzle(title: string): Puzzle {
    const best = this.checker.verdict.explanation?.best;
    const puzzle = makePuzzle(this.game, this.files, draftTitle({ title }));
    return best?.result === 'solved' ? { ...puzzle, par: best.par } : puzzle;
  }

  stopSearches(): void {
    this.checker.stop();
    this.suggestions.stop();
  }

  #reread(): void {
    this.#parsed = this.editor.parse(this.files);
    this.suggestions.dismiss();
    this.check();
  }
}
