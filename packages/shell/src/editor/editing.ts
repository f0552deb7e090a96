import {
  InputError,
  type Actor,
  type Direction,
  type Editor,
  type Game,
  type ParsedLevel,
  type Piece,
  type Point,
  type Size,
  type View,
} from '@tileturn/core';
import type { Aim, Suggestion } from '../analysis/index.ts';
import { gameById } from '../catalogue.ts';
import { beside } from '../cells.ts';
import type { Runner } from '../jobs/jobs.ts';
import { Observable } from '../observable.ts';
import type { KeyPress } from '../play/layouts.ts';
import type { Puzzle } from '../puzzle.ts';
import { Autosave } from './autosave.ts';
import { carryOut } from './commands.ts';
import type { Drafts, FiledDraft } from './drafts.ts';
import { editorKeyMeaning, type EditCommand, type KeyMeaning } from './keys.ts';
import { LevelDocument } from './level-document.ts';
import { Revisions } from './revisions.ts';
import type { Offers } from './suggestions.ts';
import { Tools } from './tools.ts';
import type { Verdict } from './verdict.ts';

type ToolState = Pick<
  Tools,
  'brush' | 'tool' | 'cursor' | 'selected' | 'recording' | 'turn' | 'notice'
>;

/** All that a front end draws. A new one is made after each change. */
export interface EditView extends Readonly<ToolState> {
  /** Unlike `parsed`, it catches up with a pointer's stroke only when that ends. */
  readonly draft: FiledDraft;
  /** What the user should know about saving, if anything. */
  readonly warning: string | undefined;
  readonly parsed: ParsedLevel;
  readonly verdict: Verdict;
  readonly offers: Offers | undefined;
  /** A pointer is down on the board. */
  readonly stroking: boolean;
  /** The `drag` command holds the brush down, so the directions draw. */
  readonly holding: boolean;
  readonly selection: View | undefined;
  readonly canPaste: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly showAnalysis: boolean;
}

const ENDS_HOLD: readonly EditCommand[] = ['drag', 'paint', 'done'];
const HAS_PROBLEMS = 'Fix the marked problems first.';

/** The controller of one draft in the editor. */
export class Editing extends Observable {
  readonly game: Game;
  readonly editor: Editor;
  readonly #document: LevelDocument;
  readonly #tools: Tools;
  readonly #drafts: Drafts;
  #autosave: Autosave;
  #title: string;
  #pointerDown = false;
  #holding = false;
  #showAnalysis = true;
  #view: EditView | undefined;

  constructor(editor: Editor, draft: FiledDraft, drafts: Drafts, run: Runner) {
    super();
    this.game = gameById(draft.game);
    this.editor = editor;
    this.#title = draft.title;
    const revisions = new Revisions(draft.files, drafts.historyOf(draft));
    this.#document = new LevelDocument(this.game, editor, revisions, run, () => this.notify());
    this.#drafts = drafts;
    this.#autosave = this.#autosaveOf(draft);
    this.#tools = new Tools(this.#document);
  }

  get view(): EditView {
    const { brush, tool, cursor, selected, recording, turn, notice, selection } = this.#tools;
    const { parsed, checker, suggestions, revisions } = this.#document;
    return (this.#view ??= {
      ...{ brush, tool, cursor, selected, recording, turn, notice, parsed },
      draft: this.#autosave.draft,
      warning: this.#autosave.warning,
      verdict: checker.verdict,
      offers: suggestions.offers,
      stroking: this.#stroking,
      holding: this.#holding,
      selection: selection.area,
      canPaste: selection.canPaste,
      canUndo: revisions.canUndo,
      canRedo: revisions.canRedo,
      showAnalysis: this.#showAnalysis,
    });
  }

  /** The draft to play or share, which ends a preview. If it has problems, a notice says so. */
  puzzle(): Puzzle | undefined {
    if (this.#previewed) this.preview(undefined);
    if (this.#document.loads) return this.#document.puzzle(this.#title);
    this.#act((tools) => (tools.notice = HAS_PROBLEMS));
    return undefined;
  }

  /** What a key does just now. While a patrol is recorded, its letters are steps. */
  meaningOf(press: KeyPress): KeyMeaning | undefined {
    const { recording, parsed } = this.view;
    return editorKeyMeaning(press, recording ? parsed.canvas?.cast?.steps : undefined);
  }

  /**
   * Directions that are `dragging` make one stroke, until `release` or any other command. While the
   * board shows an offer, `paint` takes it, and all else only brings the draft back.
   */
  handle(command: EditCommand, dragging = false): void {
    const offer = this.#previewed;
    if (offer) return command === 'paint' ? this.accept(offer) : this.preview(undefined);
    this.#act((tools) => {
      if (isDirection(command)) return this.#move(command, dragging || this.#holding);
      tools.release();
      if (this.#holding && ENDS_HOLD.includes(command)) return;
      if (command === 'analysis') this.#showAnalysis = !this.#showAnalysis;
      else if (command !== 'drag') carryOut(command, tools, this.#document);
      else {
        this.#holding = true;
        tools.press(tools.cursor);
      }
    });
  }

  choose(brush: Piece): void {
    this.#act((tools) => tools.choose(brush));
  }

  /**
   * Starts a stroke, which `moveTo` carries on and `release` ends. It is one step to undo. While
   * the board shows an offer, a press only brings the draft back.
   */
  press(at: Point, erasing = false): void {
    const previewing = this.#previewed;
    this.#pointerDown = true;
    this.#act((tools) => previewing ?? tools.press(at, erasing));
  }

  moveTo(to: Point): void {
    this.#act((tools) => tools.moveTo(to));
  }

  /** Also ends a run of typing, so that the next is a step of its own. */
  release(): void {
    this.#pointerDown = false;
    this.#tools.release();
    this.#settle();
  }

  /** Takes back the stroke that is under way. */
  cancel(): void {
    this.#pointerDown = false;
    this.#act((tools) => tools.cancel());
  }

  type(part: number, text: string): void {
    const files = this.#document.files.with(part, text);
    this.#act((tools) => {
      if (tools.stroking) tools.release();
      this.#document.change(files, `part ${part}`);
    });
  }

  rename(title: string): void {
    this.#act(() => (this.#title = title));
  }

  /** For a draft that has just been written to files: it takes their name, and remembers them. */
  refile(title: string, source: FiledDraft['source']): void {
    this.#autosave.close();
    const { draft } = this.#autosave;
    this.#autosave = this.#autosaveOf(this.#drafts.save(draft, { ...draft, title, source }));
    this.rename(title);
  }

  /** Shows a notice of the front end's own, until the next action. */
  say(notice: string): void {
    this.#act((tools) => (tools.notice = notice));
  }

  resize(size: Size): void {
    this.#act((tools) => tools.resize(size));
  }

  select(index: number): void {
    this.#act((tools) => tools.select(index));
  }

  /** Selects the actor at the cursor, if there is one. With none selected, a notice says so. */
  pickActor(): Actor | undefined {
    let actor: Actor | undefined;
    this.#act((tools) => (actor = tools.pickActor()));
    return actor;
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
    this.#act((tools) => tools.scrub(turn));
  }

  /** Runs the solver again, after `stopSearches`. */
  check(): void {
    this.#act(() => this.#document.check());
  }

  stopSearches(): void {
    this.#act(() => this.#document.stopSearches());
  }

  suggest(aim: Aim): void {
    this.#act(() => {
      const { loads, files, suggestions } = this.#document;
      if (!loads) throw new InputError(HAS_PROBLEMS);
      void suggestions.ask(files, aim);
    });
  }

  /** Shows an offer on the board and changes nothing. Any other action ends that. */
  preview(offer: Suggestion | undefined): void {
    this.#act(() => this.#document.suggestions.preview(offer));
  }

  dismissOffers(): void {
    this.#act(() => this.#document.suggestions.dismiss());
  }

  /** Makes an offer's change, as one step to undo. */
  accept({ files }: Suggestion): void {
    this.#act((tools) => {
      tools.select(undefined);
      this.#document.change(files);
    });
  }

  /** Saves at once, a stroke that is under way too. For when the app may be about to end. */
  flush(): void {
    this.release();
    this.#autosave.flush();
  }

  /** Saves, and ends all searches. */
  close(): void {
    this.release();
    this.#autosave.close();
    this.#document.stopSearches();
  }

  protected override notify(): void {
    this.#view = undefined;
    super.notify();
  }

  get #previewed(): Suggestion | undefined {
    return this.#document.suggestions.offers?.previewed;
  }

  get #stroking(): boolean {
    return this.#pointerDown && this.#tools.stroking;
  }

  #autosaveOf(draft: FiledDraft): Autosave {
    return new Autosave(this.#drafts, draft, this.#document.revisions, () => this.notify());
  }

  #move(direction: Direction, dragging: boolean): void {
    const tools = this.#tools;
    if (tools.recording) return tools.record(direction);
    if (!dragging) tools.release();
    else if (!tools.stroking) tools.press(tools.cursor);
    tools.moveTo(beside(tools.cursor, direction));
  }

  #act(action: (tools: Tools) => unknown): void {
    if (!this.#stroking) this.#tools.notice = undefined;
    this.#document.suggestions.preview(undefined);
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
    this.#holding &&= this.#tools.stroking && !this.#pointerDown;
    if (this.#stroking) this.#autosave.hold();
    else this.#autosave.update(this.#title);
    this.notify();
  }
}

function isDirection(command: EditCommand): command is Direction {
  return command === 'up' || command === 'down' || command === 'left' || command === 'right';
}
