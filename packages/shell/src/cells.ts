// Geometry on a grid of cells.

import { clamp, type Direction, type Point, type Size, type View } from '@tileturn/core';

const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function beside({ x, y }: Point, direction: Direction): Point {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

export function nearestOn({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** A cell's character as the games read it: in capitals, and blank past the end of a short row. */
export function characterAt(rows: readonly string[], { x, y }: Point): string {
  return (rows[y]?.[x] ?? ' ').toUpperCase();
}

/** The rectangle with these two cells in opposite corners. */
export function areaBetween(one: Point, other: Point): View {
  return {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + 1,
    height: Math.abs(one.y - other.y) + 1,
  };
}

/** Both ends are included. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (steps === 0) return [from];
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** The four sides. */
export function rectangle(from: Point, to: Point): Point[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]!));
}

/** A rectangle and all within it. */
export function block(from: Point, to: Point): Point[] {
  const { x, y, width, height } = areaBetween(from, to);
  return Array.from({ length: width * height }, (_, cell) => ({
    x: x + (cell % width),
    y: y + Math.floor(cell / width),
  }));
}

/** The cells that hold the same character as `from` and are joined to it side by side. */
export function flood(rows: readonly string[], { width, height }: Size, from: Point): Point[] {
  const character = characterAt(rows, from);
  const seen = new Uint8Array(width * height);
  const found: Point[] = [];
  const visit = (x: number, y: number): void => {
    if (x < 0 || x >= width || y < 0 || y >= height || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    const cell = { x, y };
    if (characterAt(rows, cell) === character) found.push(cell);
  };
  visit(from.x, from.y);
  // The list grows as it is walked.
  for (const { x, y } of found) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return found;
}

export function cellKey({ x, y }: Point): string {
  return `${x},${y}`;
}

export function distance(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function nearestFirst(cells: readonly Point[], to: Point): Point[] {
  return cells.toSorted((one, other) => distance(one, to) - distance(other, to));
}

/** The same cells, with neighbours in a row joined. */
export function stripsOf(cells: readonly Point[]): View[] {
  const strips: { x: number; y: number; width: number; height: 1 }[] = [];
  for (const { x, y } of cells.toSorted((one, other) => one.y - other.y || one.x - other.x)) {
    const last = strips.at(-1);
    if (last?.y === y && last.x + last.width === x) last.width++;
    else strips.push({ x, y, width: 1, height: 1 });
  }
  return strips;
}
