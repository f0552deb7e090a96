// What each tool does between a press and its release.

import {
  samePoint,
  type Canvas,
  type Editor,
  type Files,
  type Piece,
  type Point,
} from '@tileturn/core';
import { block, characterAt, flood, line, rectangle } from './cells.ts';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

/**
 * The files once a stroke has come to a cell, or nothing if that changes nothing. `now` is the
 * canvas as the stroke has left it so far.
 */
export type Stroke = (to: Point, now: Canvas) => Files | undefined;

const SHAPES = { line, rectangle, block };

/** A stroke of a brush that starts on a cell of `canvas`. */
export function strokeOf(
  editor: Editor,
  canvas: Canvas,
  tool: Exclude<Tool, 'select'>,
  brush: Piece,
  from: Point,
): Stroke {
  const holdsSingle = (cell: Point, singles = editor.singles): boolean => {
    const character = characterAt(canvas.rows, cell);
    return singles.some((single) => single.character === character);
  };
  /** Only a press right on a single piece paints over it. */
  const sparing = (cells: Point[]): Point[] =>
    cells.length === 1 ? cells : cells.filter((cell) => !holdsSingle(cell));

  if (brush.role === 'player' || brush.role === 'goal') {
    const others = editor.singles.filter((single) => single !== brush);
    const isLifted = !holdsSingle(from) && characterAt(canvas.rows, from) === brush.character;
    const under = isLifted
      ? editor.parse(canvas.paint(editor.brushes[0]!, [from])).canvas!
      : canvas;
    return (to) => (holdsSingle(to, others) ? undefined : under.paint(brush, [to]));
  }
  if (tool === 'fill') {
    const filled = canvas.paint(brush, flood(canvas.rows, canvas, from));
    return () => filled;
  }
  if (tool !== 'pencil') return (to) => canvas.paint(brush, sparing(SHAPES[tool](from, to)));

  // A fast pointer reports only some of the cells that it crosses.
  let last = from;
  return (to, now) => {
    const cells = sparing(line(last, to)).filter((cell) => to === from || !samePoint(cell, last));
    last = to;
    return now.paint(brush, cells);
  };
}
