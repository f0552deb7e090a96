import {
  InputError,
  type Actor,
  type Editor,
  type Game,
  type Piece,
  type Point,
  type Size,
  type ParsedLevel,
} from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import type { Puzzle } from '../puzzle.ts';
import { beside } from './cells.ts';
import type { Drafts, FiledDraft } from './drafts.ts';
import type { EditCommand } from './keys.ts';
import { LevelDocument } from './level-document.ts';
import { Tools } from './tools.ts';
import type { Verdict } from './verdict.ts';

type InHand = Pick<
  Tools,
  'brush' | 'cursor' | 'selected' | 'recording' | 'turn' | 'notice' | 'stroking'
>;

/** All that a front end draws. A new one is made after each change. */
export interface EditView extends Readonly<InHand> {
  /** As last saved: unlike `parsed`, it catches up with a stroke only when that ends. */
  readonly draft: FiledDraft;
  /** What the user should know about saving, if anything. */
  readonly warning: string | undefined;
  readonly parsed: ParsedLevel;
  readonly verdict: Verdict;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly showSolution: boolean;
}

/** The controller of one draft in the editor. */
export class Editing {
  readonly game: Game;
  readonly brushes: readonly Piece[];
  readonly #document: LevelDocument;
  readonly #tools: Tools;
  readonly #drafts: Drafts;
  readonly #listeners = new Set<() => void>();
  #draft: FiledDraft;
  #showSolution = false;
  #view: EditView | undefined;

  constructor(editor: Editor, draft: FiledDraft, drafts: Drafts, run: Runner) {
    this.game = gameById(draft.game);
    this.brushes = editor.brushes;
    this.#draft = draft;
    this.#drafts = drafts;
    this.#document = new LevelDocument(this.game, editor, draft, run, () => this.#changed());
    this.#tools = new Tools(this.#document, editor.brushes[1]!);
  }

  get view(): EditView {
    const { brush, cursor, selected, recording, turn, notice, stroking } = this.#tools;
    const { parsed, verdict, canUndo, canRedo } = this.#document;
    return (this.#view ??= {
      ...{ brush, cursor, selected, recording, turn, notice, stroking },
      ...{ parsed, verdict, canUndo, canRedo },
      draft: this.#draft,
      warning: this.#drafts.warningFor(this.#draft.id),
      showSolution: this.#showSolution,
    });
  }

  /** Calls the listener after each change. Returns the way to stop. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The level to play or share. Nothing while the text has problems, and a notice says so. */
  puzzle(): Puzzle | undefined {
    const puzzle = this.#document.puzzle();
    if (!puzzle) this.#act((tools) => (tools.notice = 'Fix the marked problems first.'));
    return puzzle;
  }

  /** With `drawing`, a direction paints as it moves. */
  handle(command: EditCommand, drawing = false): void {
    this.#act((tools) => {
      tools.release();
      switch (command) {
        case 'undo':
        case 'redo':
          return this.#document.travel(command);
        case 'solution':
          return (this.#showSolution = !this.#showSolution);
        case 'earlier':
        case 'later':
          return this.scrub(tools.turn + (command === 'later' ? 1 : -1));
        case 'record':
          return (tools.recording = !tools.recording && tools.selected !== undefined);
        case 'done':
          return tools.recording ? (tools.recording = false) : tools.select(undefined);
        case 'paint':
          if (tools.recording) return (tools.recording = false);
          tools.press(tools.cursor);
          return tools.release();
        case 'erase':
          if (tools.recording) return tools.record();
          tools.press(tools.cursor, this.brushes[0]);
          return tools.release();
        default:
          if (tools.recording) return tools.record(command);
          if (drawing) tools.press(tools.cursor);
          tools.moveTo(beside(tools.cursor, command));
          return tools.release();
      }
    });
  }

  choose(brush: Piece): void {
    this.#act((tools) => (tools.brush = brush));
  }

  /** Starts a stroke, which `moveTo` carries on and `release` ends. It is one step to undo. */
  press(at: Point, erasing = false): void {
    this.#act((tools) => tools.press(at, erasing ? this.brushes[0] : tools.brush));
  }

  moveTo(to: Point): void {
    this.#act((tools) => tools.moveTo(to));
  }

  /** Also ends a run of typing, so that the next is a step of its own. */
  release(): void {
    this.#tools.release();
    this.#settle();
  }

  type(part: number, text: string): void {
    const files = this.#document.files.with(part, text);
    this.#act(() => this.#document.change(files, `part ${part}`));
  }

  rename(title: string): void {
    this.#act(() => (this.#document.title = title));
  }

  resize(size: Size): void {
    this.#act((tools) => tools.resize(size));
  }

  select(index: number): void {
    this.#act((tools) => tools.select(index));
  }

  changeActor(change: Partial<Actor>): void {
    this.#act((tools) => tools.changeActor(change, Object.keys(change).join()));
  }

  reorder(by: -1 | 1): void {
    this.#act((tools) => tools.reorder(by));
  }

  removeActor(): void {
    this.#act((tools) => tools.removeActor());
  }

  scrub(turn: number): void {
    this.#act((tools) => {
      tools.recording = false;
      tools.turn = Math.max(0, turn);
    });
  }

  /** Saves a stroke that is under way, and ends all searches. */
  close(): void {
    this.release();
    this.#document.close();
  }

  #act(action: (tools: Tools) => unknown): void {
    if (!this.#tools.stroking) this.#tools.notice = undefined;
    try {
      action(this.#tools);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#tools.notice = error.message;
    }
    this.#settle();
  }

  #settle(): void {
    this.#tools.fit();
    const { title, files } = this.#document;
    if (!this.#tools.stroking && (files !== this.#draft.files || title !== this.#draft.title)) {
      this.#draft = this.#drafts.save(this.#draft, { title, files });
    }
    this.#changed();
  }

  #changed(): void {
    this.#view = undefined;
    for (const listener of this.#listeners) listener();
  }
}
