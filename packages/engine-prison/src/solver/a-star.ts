import type { Effort } from '@tileturn/core';
import type { State } from '../state.ts';
import { ints } from '../slab.ts';
import { AT_EXIT, BLOCKED, bumpsAt, cellAt, rowOf, type Terrain } from './terrain.ts';
import { traceBack } from './trace-back.ts';

/** A cell's marks have a bit for each delay at which it was tried, and one for each that it lived. */
const DELAYS = 16;

/**
 * A shortest win, if it is quick to find cell by cell: within `most` states, and a few moves longer
 * than `walk`. The moves that a run has lost against that walk are its delay. A step toward the exit
 * adds none, a bump one and a step away two, so A* needs no heap: it takes one delay after another.
 */
export function aStar(
  from: State,
  terrain: Terrain,
  walk: number,
  most: number,
  effort: Effort,
): string | undefined {
  const { pitch, steps, distances } = terrain;
  const { timeline } = from.level;
  const start = cellAt(terrain, from);
  const marks = ints(distances.length);
  /** The cells where the player lived, by delay. */
  const lived: number[][] = [];
  const stack: number[] = [];
  const delayOf = (cell: number, moves: number): number =>
    moves + distances[cell]! - AT_EXIT - walk;
  const wasOn = (cell: number, moves: number): boolean => {
    if (moves === 0) return cell === start;
    const delay = delayOf(cell, moves);
    return delay >= 0 && delay < DELAYS && ((marks[cell]! >>> (DELAYS + delay)) & 1) === 1;
  };

  const board = { steps, isBlocked: (cell: number) => distances[cell] === BLOCKED };

  let states = 0;
  for (let delay = 0; delay < DELAYS && states <= most; delay++) {
    for (const step of steps) {
      const cell = distances[start + step] === BLOCKED ? start : start + step;
      if (distances[cell]! >= AT_EXIT && delayOf(cell, 1) === delay) stack.push(cell);
    }
    if (delay >= 2) {
      for (const cell of lived[delay - 2]!) {
        for (const step of steps)
          if (distances[cell + step]! > distances[cell]!) stack.push(cell + step);
      }
    }
    if (delay >= 1)
      for (const cell of lived[delay - 1]!) if (bumpsAt(terrain, cell)) stack.push(cell);

    const living: number[] = [];
    lived.push(living);
    const tried = 1 << delay;
    while (stack.length > 0 && states <= most) {
      const cell = stack.pop()!;
      if (marks[cell]! & tried) continue;
      marks[cell]! |= tried;
      states++;
      const nearer = distances[cell]! - 1;
      const tick = from.tick + walk + delay - nearer - 1;
      const row = rowOf(pitch, cell);
      if (!timeline.isSafe(tick, row, cell - (row + 1) * pitch)) continue;
      if (nearer < AT_EXIT) return traceBack(board, cell, walk + delay, wasOn);
      marks[cell]! |= tried << DELAYS;
      living.push(cell);
      if (distances[cell - pitch] === nearer) stack.push(cell - pitch);
      if (distances[cell + pitch] === nearer) stack.push(cell + pitch);
      if (distances[cell - 1] === nearer) stack.push(cell - 1);
      if (distances[cell + 1] === nearer) stack.push(cell + 1);
    }
  }
  effort.spend(states);
  return undefined;
}
