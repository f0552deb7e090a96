// What each tool does between a press and its release.

import {
  InputError,
  samePoint,
  type Canvas,
  type Editor,
  type Files,
  type Piece,
  type Point,
} from '@tileturn/core';
import { block, characterAt, flood, line, rectangle } from '../cells.ts';
import { landmarksOf, sharedCell } from './landmarks.ts';

export const TOOLS = ['pencil', 'line', 'rectangle', 'block', 'fill', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

/** The files once a stroke has come to a cell. `now` is the canvas as it has left it so far. */
export type Stroke = (to: Point, now: Canvas) => Files;

const SHAPES = { line, rectangle, block };

/** A stroke of a brush that starts on a cell of `canvas`. */
export function strokeOf(
  editor: Editor,
  canvas: Canvas,
  tool: Exclude<Tool, 'select'>,
  brush: Piece,
  from: Point,
): Stroke {
  const holds = (cell: Point, pieces: readonly Piece[]): boolean => {
    const character = characterAt(canvas.rows, cell);
    return pieces.some((piece) => piece.character === character);
  };
  const landmarks = landmarksOf(editor);
  /** The eraser takes a goal, but no piece that a level cannot load without. */
  const spared = brush === editor.brushes[0] ? editor.singles : landmarks;
  const sparing = (cells: Point[]): Point[] => cells.filter((cell) => !holds(cell, spared));

  if (landmarks.includes(brush)) {
    const isLifted = holds(from, [brush]) && !editor.singles.includes(brush);
    const under = isLifted
      ? editor.parse(canvas.paint(editor.brushes[0]!, [from])).canvas!
      : canvas;
    return (to) => {
      const rival = landmarks.find((piece) => piece !== brush && holds(to, [piece]));
      if (rival) throw new InputError(sharedCell(brush, rival));
      return under.paint(brush, [to]);
    };
  }
  if (tool === 'fill') {
    const filled = canvas.paint(brush, sparing(flood(canvas.rows, canvas, from)));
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
