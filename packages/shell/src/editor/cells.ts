import { clamp, type Direction, type Point, type Size } from '@tileturn/core';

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

export function samePoint(one: Point, other: Point | undefined): boolean {
  return one.x === other?.x && one.y === other.y;
}

/** The cells after `from` up to `to`: a fast pointer reports only some of those that it crosses. */
export function lineTo(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}
