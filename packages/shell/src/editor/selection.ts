import {
  clamp,
  InputError,
  inView,
  sizeOfRows,
  type Canvas,
  type Drawing,
  type Files,
  type Point,
  type View,
} from '@tileturn/core';
import {
  asAddedTo,
  drawingOf,
  mirrored,
  partOf,
  placed,
  restOf,
  withoutDoubles,
  type Axis,
} from './drawing.ts';
import { landmarksOf } from './landmarks.ts';
import type { LevelDocument } from './level-document.ts';

/** A selected part, held apart from what lies under it, so that moving it on uncovers that again. */
interface Lifted {
  readonly canvas: Canvas;
  readonly under: Drawing;
  readonly part: Drawing;
}

/** What was last copied in each game. It outlasts a draft, so that it can be pasted into another. */
const clipboards = new Map<string, Drawing>();

/** The selected area of a document, and what can be done with it. */
export class Selection {
  readonly #document: LevelDocument;
  #area: View | undefined;
  /** Holds only while the document has these files. */
  #floating: (Lifted & { readonly files: Files }) | undefined;

  constructor(document: LevelDocument) {
    this.#document = document;
  }

  get area(): View | undefined {
    return this.#area;
  }

  get canPaste(): boolean {
    return clipboards.has(this.#document.game.id);
  }

  holds(cell: Point): boolean {
    return this.#area !== undefined && inView(this.#area, cell);
  }

  select(area: View | undefined): void {
    this.#area = area;
    this.#floating = undefined;
  }

  selectAll(): void {
    this.select(this.#whole);
  }

  /** Ends the selection if the canvas no longer holds it. */
  fit(): void {
    const { canvas } = this.#document.parsed;
    const area = this.#area;
    if (!area) return;
    const fits =
      canvas && area.x + area.width <= canvas.width && area.y + area.height <= canvas.height;
    if (!fits) this.select(undefined);
  }

  /** It stops at the canvas's edge. */
  moveTo(corner: Point, gesture?: string): void {
    this.#place(this.#lifted(), corner, gesture);
  }

  copy(): void {
    clipboards.set(this.#document.game.id, this.#lifted().part);
  }

  /** Single pieces stay where they are, as the level would not load without them. */
  erase(): void {
    const { canvas, under } = this.#lifted();
    const area = this.#area!;
    const blank = { rows: partOf(under, area).rows, actors: [] };
    const { rows } = placed(drawingOf(this.#canvas), blank, area, this.#document.editor.singles);
    this.#document.change(canvas.redraw({ rows, actors: under.actors }));
    this.select(area);
  }

  /** What is pasted becomes the selection. False if it had to be cut to fit the canvas. */
  paste(corner: Point): boolean {
    const copied = clipboards.get(this.#document.game.id);
    if (!copied) throw new InputError('Nothing has been copied yet.');
    const canvas = this.#canvas;
    const under = drawingOf(canvas);
    const { width, height } = sizeOfRows(copied.rows);
    const size = { width: Math.min(width, canvas.width), height: Math.min(height, canvas.height) };
    const fitted = asAddedTo(under, partOf(copied, { x: 0, y: 0, ...size }));
    const part = withoutDoubles(under, fitted, this.#document.editor.singles);
    this.#place({ canvas, under, part }, corner);
    return size.width === width && size.height === height;
  }

  /**
   * With nothing selected, mirrors the whole canvas. The part that is the level would not do: it
   * shrinks when blank rows or columns change sides, so mirroring again would not bring it back.
   */
  mirror(axis: Axis): void {
    const selected = this.#area;
    const area = selected ?? this.#whole;
    const lifted = selected ? this.#lifted() : this.#lift(area);
    this.#place({ ...lifted, part: mirrored(lifted.part, axis, lifted.canvas.cast?.steps) }, area);
    if (!selected) this.select(undefined);
  }

  get #canvas(): Canvas {
    const { canvas } = this.#document.parsed;
    if (!canvas) throw new InputError('This text is too large to draw.');
    return canvas;
  }

  get #whole(): View {
    const { width, height } = this.#canvas;
    return { x: 0, y: 0, width, height };
  }

  #lifted(): Lifted {
    if (!this.#area) throw new InputError('Select an area first.');
    return this.#floating?.files === this.#document.files ? this.#floating : this.#lift(this.#area);
  }

  #lift(area: View): Lifted {
    const canvas = this.#canvas;
    const whole = drawingOf(canvas);
    return { canvas, under: restOf(whole, area), part: partOf(whole, area) };
  }

  #place(lifted: Lifted, corner: Point, gesture?: string): void {
    const { canvas, under, part } = lifted;
    const size = sizeOfRows(part.rows);
    const at = {
      x: clamp(corner.x, 0, canvas.width - size.width),
      y: clamp(corner.y, 0, canvas.height - size.height),
    };
    const drawing = placed(under, part, at, landmarksOf(this.#document.editor));
    this.#document.change(canvas.redraw(drawing), gesture);
    this.#area = { ...at, ...size };
    this.#floating = { ...lifted, files: this.#document.files };
  }
}
