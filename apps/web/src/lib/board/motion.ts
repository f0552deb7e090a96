import type { Point } from '@tileturn/core';

/** The way between two cells leads over a corner, never through it: up first, or down last. */
export function cornerBetween(from: Point, to: Point): Point {
  return to.y < from.y ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
}

/**
 * Plays the way from one cell to another on an element that already stands at the end. Glides add
 * up, so a quick player never waits for one.
 */
export function glide(element: Element, from: Point, to: Point): void {
  const stepsLeft = ({ x, y }: Point): number => Math.abs(x - to.x) + Math.abs(y - to.y);
  const steps = stepsLeft(from);
  if (steps === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const keyframes = [from, cornerBetween(from, to), to].map((point) => ({
    translate: `${point.x - to.x}px ${point.y - to.y}px`,
    offset: 1 - stepsLeft(point) / steps,
  }));
  element.animate(keyframes, {
    duration: Math.min(70 + 45 * steps, 340),
    easing: to.y > from.y && steps > 1 ? 'ease-in' : 'ease-out',
    composite: 'add',
  });
}
