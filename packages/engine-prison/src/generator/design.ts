import type { Random } from '@tileturn/core';
import type { Patrol } from '../guards.ts';
import { makeLevel, type Level } from '../level.ts';
import { tileAt, type Grid } from '../map.ts';
import { EXIT, FLOOR, offsetOf, WALL, type Position } from '../rules.ts';

/** A rectangle dug out of solid wall. One of a single row or column is a corridor or an alcove. */
export interface Room {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  /** Whether only its rim is dug. */
  readonly isRing: boolean;
}

/** A level as a designer would describe it. */
export interface Design {
  readonly width: number;
  readonly height: number;
  readonly start: Position;
  readonly exit: Position;
  readonly rooms: readonly Room[];
  readonly patrols: readonly Patrol[];
}

/** The only size of map that the original programs take. */
export const ORIGINAL_SIZE = { width: 16, height: 12 };
const OPPOSITES: Readonly<Record<string, string>> = { U: 'D', D: 'U', L: 'R', R: 'L' };
/** Squares of two by two floor cells. More is a field, in which a player only wanders. */
const MAX_OPEN_FLOOR = 32;

/** The walls, floor and exit, or nothing if a room breaks the outer wall. */
export function gridOf({ width, height, exit, rooms }: Design): Grid | undefined {
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (const { top, left, bottom, right, isRing } of rooms) {
    if (top < 1 || left < 1 || bottom > height - 2 || right > width - 2) return undefined;
    if (top > bottom || left > right) return undefined;
    for (let row = top; row <= bottom; row++) {
      const at = row * width;
      if (isRing && row > top && row < bottom) tiles[at + left] = tiles[at + right] = FLOOR;
      else tiles.fill(FLOOR, at + left, at + right + 1);
    }
  }
  tiles[exit.row * width + exit.col] = EXIT;
  return { width, height, tiles };
}

/** The level, or nothing if it is malformed or untidy. */
export function levelOf(design: Design): Level | undefined {
  const { start, exit, patrols } = design;
  const grid = gridOf(design);
  if (!grid || !isTidy(grid)) return undefined;
  const places = [start, ...patrols];
  const isSound =
    places.every((one) => places.every((other) => one === other || distance(one, other) > 1)) &&
    places.every(({ row, col }) => tileAt(grid, row, col) === FLOOR) &&
    patrols.every(
      (patrol) =>
        drifts(patrol) || trackOf(patrol).every(({ row, col }) => tileAt(grid, row, col) === FLOOR),
    );
  return isSound ? makeLevel(grid, start, exit, patrols) : undefined;
}

/** Where each of a guard's moves leads, if nothing blocks it. */
export function trackOf({ row, col, moves }: Omit<Patrol, 'range'>): Position[] {
  return [...moves].map(offsetOf).map((by) => ({ row: (row += by.row), col: (col += by.col) }));
}

/** Whether a guard's moves do not come full circle. */
export function drifts(patrol: Patrol): boolean {
  const end = trackOf(patrol).at(-1) ?? patrol;
  return end.row !== patrol.row || end.col !== patrol.col;
}

/** The moves that lead back the same way. */
export function reversed(moves: string): string {
  return [...moves].reduce((back, move) => OPPOSITES[move]! + back, '');
}

/** The same round from another point of it, in either direction. */
export function outOfStep(patrol: Patrol, random: Random): Patrol {
  const moves = random.chance(0.3) ? reversed(patrol.moves) : patrol.moves;
  const done = random.between(1, moves.length);
  const post = trackOf({ ...patrol, moves })[done - 1]!;
  return { ...patrol, ...post, moves: moves.slice(done) + moves.slice(0, done) };
}

export function floorCell({ width, tiles }: Grid, random: Random): Position {
  for (;;) {
    const cell = random.between(0, tiles.length - 1);
    if (tiles[cell] === FLOOR) return { row: Math.floor(cell / width), col: cell % width };
  }
}

export function distance(one: Position, other: Position): number {
  return Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
}

/** Walls that meet at a corner alone look like a way through. */
function isTidy({ width, tiles }: Grid): boolean {
  let open = 0;
  for (let at = 0; at + width + 1 < tiles.length; at++) {
    const tile = tiles[at]!;
    const right = tiles[at + 1]!;
    if (tiles[at + width] !== right || tiles[at + width + 1] !== tile) continue;
    if (tile !== right) return false;
    if (tile === FLOOR) open++;
  }
  return open <= MAX_OPEN_FLOOR;
}

/** The design without the rows of solid wall that lie outside its outer wall. */
export function cropped(design: Design): Design {
  const { start, exit, rooms, patrols } = design;
  const above = Math.min(...rooms.map(({ top }) => top)) - 1;
  const raised = <T extends Position>(place: T): T => ({ ...place, row: place.row - above });
  return {
    width: design.width,
    height: Math.max(...rooms.map(({ bottom }) => bottom)) + 2 - above,
    start: raised(start),
    exit: raised(exit),
    rooms: rooms.map((room) => ({ ...room, top: room.top - above, bottom: room.bottom - above })),
    patrols: patrols.map(raised),
  };
}
