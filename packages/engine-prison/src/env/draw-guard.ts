import type { Point, View } from '@tileturn/core';
import { reachAcross } from '../rules.ts';
import { CELLS, DANGER } from './cells.ts';

/**
 * Draws a guard, and the cells that it hits now and after its next move, over a part of a level. That
 * part's codes stand in `target` from byte `at` on.
 */
export function drawGuard(
  target: DataView,
  at: number,
  part: View,
  range: number,
  now: Point,
  next: Point,
): void {
  mark(target, at, part, 0, now, CELLS.guard);
  mark(target, at, part, range, now, DANGER.now);
  mark(target, at, part, range, next, DANGER.next);
}

/** Sets `bits` in the cells that are in range of a point. */
function mark(
  target: DataView,
  at: number,
  part: View,
  range: number,
  from: Point,
  bits: number,
): void {
  const { width, height } = part;
  const x = from.x - part.x;
  const y = from.y - part.y;
  const bottom = Math.min(y + range, height - 1);
  for (let row = Math.max(y - range, 0); row <= bottom; row++) {
    const reach = reachAcross(range, row - y);
    const start = at + row * width;
    const last = start + Math.min(x + reach, width - 1);
    for (let cell = start + Math.max(x - reach, 0); cell <= last; cell++)
      target.setUint8(cell, target.getUint8(cell) | bits);
  }
}
