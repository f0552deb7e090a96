// The rules, in pieces small enough for play, search and the classic classes to share.

import { unknownMove, type Status } from '@tileturn/core';

/** Tiles are the codes of their characters. Past the edge it is as if there were walls. */
export const FLOOR = 32;
export const WALL = 35;
export const EXIT = 69;
export const GUARD = 71;

/** `row` counts from the top and `col` from the left, both from 0. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

/** Up, down, left and right. */
export const MOVES = Object.freeze(['U', 'D', 'L', 'R'] as const);

const UP: Position = { row: -1, col: 0 };
const DOWN: Position = { row: 1, col: 0 };
const LEFT: Position = { row: 0, col: -1 };
const RIGHT: Position = { row: 0, col: 1 };

export function offsetOf(move: string): Position {
  switch (move) {
    case 'U':
      return UP;
    case 'D':
      return DOWN;
    case 'L':
      return LEFT;
    case 'R':
      return RIGHT;
    default:
      throw unknownMove(move, MOVES.join(' '));
  }
}

export function playerMayEnter(tile: number): boolean {
  return tile === FLOOR || tile === EXIT;
}

/** How a turn ends for a player on a tile, who is `safe` if no guard hits it before or after they move. */
export function outcomeOn(tile: number, safe: boolean): Status {
  if (!safe) return 'lost';
  return tile === EXIT ? 'won' : 'playing';
}

export function guardMayEnter(tile: number): boolean {
  return tile === FLOOR;
}

/** How far to either side a guard hits, in a row so far from its own. Below 0: nowhere. */
export function reachAcross(range: number, rowsAway: number): number {
  return range - Math.abs(rowsAway);
}

/** Whether a guard hits a cell so far from its own. Walls do not matter. */
export function inRange(range: number, rowsAway: number, colsAway: number): boolean {
  return Math.abs(colsAway) <= reachAcross(range, rowsAway);
}
