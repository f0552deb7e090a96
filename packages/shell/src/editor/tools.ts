import {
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
  /** Directions add to the selected actor's patrol. */
  recording = false;
  /** The turn at which the patrols are shown. */
  turn = 0;
  /** A refusal, or an effect that is easy to miss. */
  notice: string | undefined;
  readonly selection: Selection;
  readonly #document: LevelDocument;
  /** Carries on the stroke that is under way. */
  #drag: Drag | undefined;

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
    this.recording = false;
    this.cursor = nearestOn(canvas, at);
    const brush = erasing ? this.#document.editor.brushes[0]! : this.brush;
    if (this.tool === 'select' && !erasing) this.#drag = this.#dragSelection();
    else if (brush.id === canvas.cast?.piece.id) this.#drag = this.#dragActor(canvas.cast);
    else this.#drag = this.#dragBrush(canvas, brush);
    this.turn = 0;
  }

  /** Moves the cursor, and with it the stroke if one is under way. */
  moveTo(to: Point): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    const from = this.cursor;
    this.cursor = nearestOn(canvas, to);
    if (!samePoint(from, this.cursor)) this.#drag?.(this.cursor);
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
    this.recording = false;
    this.turn = Math.max(0, turn);
  }

  select(index: number | undefined): void {
    this.release();
    this.selected = index;
    this.recording = false;
    if (index !== undefined) this.cursor = this.#cast?.placesAt(this.turn)[index] ?? this.cursor;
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

  /** Moves the selection if the cursor is in it, and otherwise starts a new one. */
  #dragSelection(): Drag {
    const { selection, cursor: from } = this;
    const { area } = selection;
    this.selected = undefined;
    if (area && selection.holds(from)) {
      return ({ x, y }) =>
        selection.moveTo({ x: area.x + x - from.x, y: area.y + y - from.y }, 'stroke');
    }
    const stretch: Drag = (to) => selection.select(areaBetween(from, to));
    stretch(from);
    return stretch;
  }

  /** Moves the actor that is at the cursor, or else a new one. */
  #dragActor(cast: Cast): Drag {
    const at = this.cursor;
    const shown = cast.placesAt(this.turn).findIndex((place) => place && samePoint(at, place));
    const posted = cast.actors.findIndex((actor) => samePoint(at, actor));
    if (shown < 0 && posted < 0) this.#document.change(cast.add(at), 'stroke');
    this.selected = [shown, posted, cast.actors.length].find((index) => index >= 0);
    return (to) => this.changeActor(to, 'stroke');
  }

  #dragBrush(canvas: Canvas, brush: Piece): Drag {
    const { cast } = canvas;
    const tool = this.tool === 'select' ? 'pencil' : this.tool;
    const stroke = strokeOf(this.#document.editor, canvas, tool, brush, this.cursor);
    const drag: Drag = (to) => {
      const files = stroke(to, this.#document.parsed.canvas!);
      if (files) this.#document.change(files, 'stroke');
      const erased = (cast?.actors.length ?? 0) - (this.#cast?.actors.length ?? 0);
      this.notice = undefined;
      if (!cast || erased <= 0) return;
      this.selected = undefined;
      this.notice = `Erased ${plural(erased, cast.piece.name)}, patrol and all. Undo takes that back.`;
    };
    drag(this.cursor);
    return drag;
  }
}
