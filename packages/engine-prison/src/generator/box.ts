import type { Position } from '../rules.ts';

/** A rectangle of cells, edges included. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boxBetween(one: Position, other: Position): Box {
  return {
    top: Math.min(one.row, other.row),
    left: Math.min(one.col, other.col),
    bottom: Math.max(one.row, other.row),
    right: Math.max(one.col, other.col),
  };
}

export function heightOf({ top, bottom }: Box): number {
  return bottom - top + 1;
}

export function widthOf({ left, right }: Box): number {
  return right - left + 1;
}

export function areaOf(box: Box): number {
  return heightOf(box) * widthOf(box);
}

/** A negative margin makes the box larger. */
export function inset({ top, left, bottom, right }: Box, margin: number): Box {
  return { top: top + margin, left: left + margin, bottom: bottom - margin, right: right - margin };
}

export function holds({ top, left, bottom, right }: Box, { row, col }: Position): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** From the top left, row by row. */
export function cellsOf({ top, left, bottom, right }: Box, spacing = 1): Position[] {
  const cells: Position[] = [];
  for (let row = top; row <= bottom; row += spacing) {
    for (let col = left; col <= right; col += spacing) cells.push({ row, col });
  }
  return cells;
}

/** The cell of the box that is nearest to a place. */
export function nearestIn({ top, left, bottom, right }: Box, { row, col }: Position): Position {
  return { row: Math.min(Math.max(row, top), bottom), col: Math.min(Math.max(col, left), right) };
}

export function distanceBetween(one: Position, other: Position): number {
  return Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
}
