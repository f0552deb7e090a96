// What stands where in a state, now and later.

import { quoted } from '@tileturn/core';
import { checkPosition, isBelow } from '@tileturn/core/state';
import { WALL, type Position } from './rules.ts';
import { checkState, guardsAt, type Guard, type State } from './state.ts';

export function exit(state: State): Position {
  const { row, col } = checkState(state).level.exit;
  return { row, col };
}

/** The character that `render` shows at a position. Throws a `RangeError` off the board. */
export function tileAt(state: State, position: Position): string {
  const { level, tick } = checkState(state);
  checkPosition(position, ['col', 'row'], level);
  const { row, col } = position;
  const isHere = (other: Position): boolean => other.row === row && other.col === col;
  if (isHere(state)) return 'P';
  const { timeline, tiles, width } = level;
  const near = timeline.guardsNear(tick, { x: col, y: row, width: 1, height: 1 });
  if (near.some((guard) => isHere(timeline.positionOf(tick, guard)))) return 'G';
  return String.fromCharCode(tiles[row * width + col]!);
}

/** What `guards` will give after so many more turns. No living player can change it. */
export function guardsAfter(state: State, turns: number): Guard[] {
  return guardsAt(checkState(state).level, tickAfter(state, turns));
}

/** The cells but walls that a guard hits after so many more turns, in reading order. */
export function danger(state: State, turns = 0): Position[] {
  const { timeline, tiles, width, height } = checkState(state).level;
  const hit = new Uint8Array(tiles.length);
  timeline.markHits(tickAfter(state, turns), { x: 0, y: 0, width, height }, hit, 1);
  const cells: Position[] = [];
  for (let cell = hit.indexOf(1); cell >= 0; cell = hit.indexOf(1, cell + 1)) {
    if (tiles[cell] !== WALL) cells.push({ row: Math.floor(cell / width), col: cell % width });
  }
  return cells;
}

function tickAfter({ level, tick }: State, turns: number): number {
  if (isBelow(turns, Number.MAX_SAFE_INTEGER - tick)) return level.timeline.later(tick, turns);
  throw new RangeError(`turns must be a whole number from 0 up, not ${quoted(String(turns))}.`);
}
