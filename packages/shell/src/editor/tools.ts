import {
  InputError,
  plural,
  samePoint,
  type Actor,
  type Canvas,
  type Cast,
  type Direction,
  type Piece,
  type Point,
  type Size,
} from '@tileturn/core';
import { areaBetween, nearestOn } from '../cells.ts';
import type { LevelDocument } from './level-document.ts';
import { Selection } from './selection.ts';
import { strokeOf, type Tool } from './strokes.ts';

type Drag = (to: Point) => void;

/** The brush, tool, cursor and selections, and what they do to the document. Refusals are thrown. */
export class Tools {
  brush: Piece;
  tool: Tool = 'pencil';
  cursor: Point;
  /** The index of the selected actor. */
  selected: number | undefined;
  /** The turn at which the patrols are shown. */
  turn = 0;
  /** A refusal, or an effect that is easy to miss. */
  notice: string | undefined;
  readonly selection: Selection;
  readonly #document: LevelDocument;
  /** Carries on the stroke that is under way. */
  #drag: Drag | undefined;
  #recording = false;

  constructor(document: LevelDocument) {
    this.#document = document;
    this.selection = new Selection(document);
    this.brush = document.editor.brushes[1]!;
    this.cursor = this.#player;
    this.fit();
  }

  get stroking(): boolean {
    return this.#drag !== undefined;
  }

  /** Directions add to the selected actor's patrol. */
  get recording(): boolean {
    return this.#recording;
  }

  get #player(): Point {
    return this.#document.parsed.canvas?.scene(0).focus ?? { x: 0, y: 0 };
  }

  get #cast(): Cast | undefined {
    return this.#document.parsed.canvas?.cast;
  }

  /** Keeps the cursor, the turn and the selections valid after the document has changed. */
  fit(): void {
    const { canvas } = this.#document.parsed;
    if (this.selected !== undefined && !this.#cast?.actors[this.selected]) this.select(undefined);
    if (this.recording) {
      this.turn = this.#cast!.actors[this.selected!]!.moves.length;
      this.cursor = this.#cast!.placesAt(this.turn)[this.selected!] ?? this.cursor;
    } else if (this.turn > 0) this.turn = Math.min(this.turn, this.#cast?.turns() ?? 0);
    if (canvas) this.cursor = nearestOn(canvas, this.cursor);
    this.selection.fit();
  }

  use(tool: Tool): void {
    this.release();
    this.endRecording();
    this.tool = tool;
    if (tool !== 'select') this.selection.select(undefined);
  }

  /** A brush is chosen to be painted with, so it ends the select tool. */
  choose(brush: Piece): void {
    this.use(this.tool === 'select' ? 'pencil' : this.tool);
    this.brush = brush;
  }

  /** Starts a stroke. Erasing uses the first brush. */
  press(at: Point, erasing = false): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    this.release();
    const shown = this.#actorShownAt(nearestOn(canvas, at));
    this.endRecording();
    this.cursor = nearestOn(canvas, at);
    this.turn = 0;
    const [eraser] = this.#document.editor.brushes;
    const brush = erasing ? eraser! : this.brush;
    if (this.tool === 'select' && !erasing) this.#drag = this.#dragSelection();
    else if (brush.id === canvas.cast?.piece.id) this.#drag = this.#dragActor(canvas.cast, shown);
    else if (brush === eraser && shown !== undefined) this.#eraseActor(canvas.cast!, shown);
    else this.#drag = this.#dragBrush(canvas, brush);
    this.#drag?.(this.cursor);
  }

  /** Moves the cursor, and with it the stroke if one is under way. */
  moveTo(to: Point): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    const from = this.cursor;
    this.cursor = nearestOn(canvas, to);
    if (!this.#drag || samePoint(from, this.cursor)) return;
    this.notice = undefined;
    this.#drag(this.cursor);
  }

  release(): void {
    this.#drag = undefined;
    this.#document.endGesture();
  }

  cancel(): void {
    if (!this.stroking) return;
    this.#document.change(this.#document.revisions.beforeGesture, 'stroke');
    this.selection.select(undefined);
    this.notice = undefined;
    this.release();
  }

  /** Rows may come or go above the cursor, so it returns to the player. */
  resize(size: Size): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    this.release();
    this.#document.change(canvas.resize(size));
    this.selection.select(undefined);
    this.cursor = this.#player;
    if (size.width < canvas.width || size.height < canvas.height) {
      this.notice = 'What lay outside the new size is cut off. Undo takes that back.';
    }
  }

  scrub(turn: number): void {
    this.endRecording();
    this.turn = Math.max(0, turn);
  }

  select(index: number | undefined): void {
    this.release();
    this.endRecording();
    this.selected = index;
    if (index !== undefined) this.cursor = this.#cast?.placesAt(this.turn)[index] ?? this.cursor;
  }

  /** Selects the next actor, and after the last the first. */
  selectNext(): void {
    const count = this.#cast?.actors.length;
    if (count) this.select(((this.selected ?? -1) + 1) % count);
  }

  /** The actor that a command is for. The one at the cursor becomes selected, if there is one. */
  pickActor(): Actor {
    const cast = this.#cast;
    if (!cast) throw new InputError('This game has no patrols.');
    const place = this.selected === undefined ? undefined : cast.placesAt(this.turn)[this.selected];
    const isAtCursor = place && samePoint(place, this.cursor);
    if (!isAtCursor) this.selected = this.#actorAt(this.cursor, this.turn) ?? this.selected;
    if (this.selected === undefined) throw new InputError(`Pick a ${cast.piece.name} first.`);
    return cast.actors[this.selected]!;
  }

  startRecording(): void {
    this.pickActor();
    this.#recording = true;
  }

  /** The board goes back to the start, where drawing happens, and the cursor to the actor's post. */
  endRecording(): void {
    if (!this.#recording) return;
    this.#recording = false;
    this.turn = 0;
    this.cursor = this.#cast?.placesAt(0)[this.selected!] ?? this.cursor;
  }

  changeActor(change: Partial<Actor>, gesture?: string): void {
    if (this.selected === undefined) return;
    this.#document.change(this.#cast!.change(this.selected, change), gesture);
  }

  /** Adds a step to the selected patrol, or with no direction takes the last one back. */
  record(direction?: Direction): void {
    const { actors, steps } = this.#cast!;
    const { moves } = actors[this.selected!]!;
    this.changeActor({ moves: direction ? moves + steps[direction] : moves.slice(0, -1) });
  }

  reorder(by: -1 | 1): void {
    const index = this.selected;
    if (index === undefined || !this.#cast?.actors[index + by]) return;
    this.#document.change(this.#cast.swap(index, index + by));
    this.selected = index + by;
  }

  removeActor(): void {
    if (this.selected === undefined) return;
    this.#document.change(this.#cast!.remove(this.selected));
    this.select(undefined);
  }

  #actorAt(at: Point, turn: number): number | undefined {
    const index = this.#cast?.placesAt(turn).findIndex((place) => place && samePoint(at, place));
    return index === -1 ? undefined : index;
  }

  /** The actor that a later turn has brought to a cell. */
  #actorShownAt(at: Point): number | undefined {
    return this.turn > 0 ? this.#actorAt(at, this.turn) : undefined;
  }

  #eraseActor(cast: Cast, index: number): void {
    this.#document.change(cast.remove(index));
    this.#reportErased(cast);
  }

  #reportErased(before: Cast): void {
    const erased = before.actors.length - (this.#cast?.actors.length ?? 0);
    if (erased <= 0) return;
    this.selected = undefined;
    this.notice = `Erased ${plural(erased, before.piece.name)}, patrol and all. Undo takes that back.`;
  }

  /** Moves the selection if the cursor is in it, and otherwise starts a new one. */
  #dragSelection(): Drag {
    const { selection, cursor: from } = this;
    const { area } = selection;
    this.selected = undefined;
    if (!area || !selection.holds(from)) return (to) => selection.select(areaBetween(from, to));
    return ({ x, y }) => {
      const corner = { x: area.x + x - from.x, y: area.y + y - from.y };
      if (!samePoint(corner, selection.area ?? area)) selection.moveTo(corner, 'stroke');
    };
  }

  /** Moves the actor that is `shown` or posted at the cursor, or else a new one. */
  #dragActor(cast: Cast, shown: number | undefined): Drag {
    let from = this.cursor;
    const found = shown ?? this.#actorAt(from, 0);
    if (found === undefined) this.#document.change(cast.add(from), 'stroke');
    this.selected = found ?? cast.actors.length;
    return (to) => {
      if (!samePoint(from, to)) this.changeActor((from = to), 'stroke');
    };
  }

  #dragBrush(canvas: Canvas, brush: Piece): Drag {
    const tool = this.tool === 'select' ? 'pencil' : this.tool;
    const stroke = strokeOf(this.#document.editor, canvas, tool, brush, this.cursor);
    return (to) => {
      this.#document.change(stroke(to, this.#document.parsed.canvas!), 'stroke');
      if (canvas.cast) this.#reportErased(canvas.cast);
    };
  }
}
