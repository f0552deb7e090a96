import {
  plural,
  type Actor,
  type Cast,
  type Direction,
  type Piece,
  type Point,
  type Size,
} from '@tileturn/core';
import { lineTo, nearestOn, samePoint } from './cells.ts';
import type { LevelDocument } from './level-document.ts';

/** What the user has in hand, and what it does to the document. Refusals are thrown. */
export class Tools {
  brush: Piece;
  cursor: Point;
  /** The index of the actor in hand. */
  selected: number | undefined;
  /** Directions add to the selected actor's patrol. */
  recording = false;
  /** The turn at which the patrols are shown. */
  turn = 0;
  /** A refusal, or an effect that is easy to miss. */
  notice: string | undefined;
  readonly #document: LevelDocument;
  /** The brush of the stroke under way. */
  #stroke: Piece | undefined;

  constructor(document: LevelDocument, brush: Piece) {
    this.#document = document;
    this.brush = brush;
    this.cursor = this.#player;
    this.fit();
  }

  get stroking(): boolean {
    return this.#stroke !== undefined;
  }

  get #player(): Point {
    return this.#document.parsed.canvas?.scene(0).focus ?? { x: 0, y: 0 };
  }

  get #cast(): Cast | undefined {
    return this.#document.parsed.canvas?.cast;
  }

  /** Brings all back within the document after that has changed. */
  fit(): void {
    const { canvas } = this.#document.parsed;
    if (this.selected !== undefined && !this.#cast?.actors[this.selected]) this.select(undefined);
    if (this.recording) {
      this.turn = this.#cast!.actors[this.selected!]!.moves.length;
      this.cursor = this.#cast!.placesAt(this.turn)[this.selected!] ?? this.cursor;
    } else if (this.turn > 0) this.turn = Math.min(this.turn, this.#cast?.turns() ?? 0);
    if (canvas) this.cursor = nearestOn(canvas, this.cursor);
  }

  /** With the actors' brush, takes up the actor that is there, or else a new one. */
  press(at: Point, brush = this.brush): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    this.release();
    this.recording = false;
    this.cursor = at = nearestOn(canvas, at);
    const { cast } = canvas;
    if (brush.id === cast?.piece.id) {
      const shown = cast.placesAt(this.turn).findIndex((place) => samePoint(at, place));
      const posted = cast.actors.findIndex((actor) => samePoint(at, actor));
      if (shown < 0 && posted < 0) this.#document.change(cast.add(at), 'stroke');
      this.selected = [shown, posted, cast.actors.length].find((index) => index >= 0);
    } else this.#paint(brush, [at]);
    this.#stroke = brush;
    this.turn = 0;
  }

  /** Moves the cursor, and with it the stroke if one is under way. */
  moveTo(to: Point): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    const from = this.cursor;
    this.cursor = nearestOn(canvas, to);
    if (!this.#stroke || samePoint(from, this.cursor)) return;
    if (this.#stroke.id === canvas.cast?.piece.id) this.changeActor(this.cursor, 'stroke');
    else this.#paint(this.#stroke, lineTo(from, this.cursor));
  }

  release(): void {
    this.#stroke = undefined;
    this.#document.endGesture();
  }

  /** Rows may come or go above the cursor, so it returns to the player. */
  resize(size: Size): void {
    const { canvas } = this.#document.parsed;
    if (!canvas) return;
    this.#document.change(canvas.resize(size));
    this.cursor = this.#player;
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

  #paint(brush: Piece, points: readonly Point[]): void {
    const { cast, paint } = this.#document.parsed.canvas!;
    this.#document.change(paint(brush, points), 'stroke');
    const erased = (cast?.actors.length ?? 0) - (this.#cast?.actors.length ?? 0);
    if (!cast || erased <= 0) return;
    this.selected = undefined;
    this.notice = `Erased ${plural(erased, cast.piece.name)}, patrol and all. Undo takes that back.`;
  }
}
