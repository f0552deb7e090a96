// The original exercise's functions, on levels that are strings of equally long rows.

import { namingFiles, unknownMove } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { CLASSIC_MESSAGES } from '../messages.ts';
import { drawRows } from '../render.ts';
import {
  AIR,
  attackSide,
  BLOCKED,
  GOAL,
  isCollected,
  landing,
  MONSTER,
  type Terrain,
} from '../rules.ts';
import { load, type State } from '../state.ts';

/** `x` counts from the left and `y` from the bottom. */
export type Position = readonly [x: number, y: number];
export type Size = readonly [rows: number, columns: number];
export type Print = (line: string) => void;

const DIRECTIONS = new Map<string, Position>([
  ['r', [1, 0]],
  ['l', [-1, 0]],
  ['u', [0, 1]],
  ['d', [0, -1]],
]);

interface Sized {
  readonly level: string;
  readonly size: Size;
}

const terrain: Terrain<Sized> = {
  width: ({ size }) => size[1],
  height: ({ size }) => size[0],
  tileAt({ level, size }, x, y) {
    const index = positionToIndex([x, y], size);
    return level[index] === '*' ? AIR : level.charCodeAt(index);
  },
  stretch: () => 1,
};

export function levelSize(level: string): [rows: number, columns: number] {
  const columns = level.includes('\n') ? level.indexOf('\n') : level.length;
  return [Math.floor((level.length + 1) / (columns + 1)), columns];
}

export function positionToIndex([x, y]: Position, [rows, columns]: Size): number {
  return (rows - 1 - y) * (columns + 1) + x;
}

function checkedIndex(level: string, position: Position): number {
  const [x, y] = position;
  const size = levelSize(level);
  if (!(
    Number.isInteger(x) &&
    Number.isInteger(y) &&
    x >= 0 &&
    x < size[1] &&
    y >= 0 &&
    y < size[0]
  )) {
    throw new RangeError(
      `(${x}, ${y}) is off the level, which is ${size[1]} wide and ${size[0]} high.`,
    );
  }
  return positionToIndex(position, size);
}

function withTile(level: string, position: Position, tile: string): string {
  const index = checkedIndex(level, position);
  return level.slice(0, index) + tile + level.slice(index + 1);
}

/** The neighbour in direction `r`, `l`, `u` or `d`, whether it is on the level or not. */
export function getPositionInDirection(
  [x, y]: Position,
  direction: string,
): [x: number, y: number] {
  const offset = DIRECTIONS.get(direction);
  if (!offset) throw unknownMove(direction, 'r l u d');
  return [x + offset[0], y + offset[1]];
}

/** Throws a `RangeError` off the level. */
export function getTileAtPosition(level: string, position: Position): string {
  return level[checkedIndex(level, position)]!;
}

export function getTileInDirection(level: string, position: Position, direction: string): string {
  return getTileAtPosition(level, getPositionInDirection(position, direction));
}

export function removeFromLevel(level: string, position: Position): string {
  return withTile(level, position, ' ');
}

/** Where a move ends, after any climb or fall. `y` is -1 after falling out. */
export function move(level: string, position: Position, direction: string): [x: number, y: number] {
  const [x, y] = getPositionInDirection(position, direction);
  const end = landing(terrain, { level, size: levelSize(level) }, x, y);
  return end === BLOCKED ? [...position] : [x, end];
}

export function printLevel(level: string, position: Position, print: Print = console.log): void {
  print(withTile(level, position, '*'));
}

/** The level after an attack from `position`. */
export function attack(level: string, position: Position, print: Print = console.log): string {
  checkedIndex(level, position);
  const [x, y] = position;
  const side = attackSide(terrain, { level, size: levelSize(level) }, x, y);
  print(
    CLASSIC_MESSAGES[
      side === 0 ? 'nothing-to-attack' : side < 0 ? 'attacked-left' : 'attacked-right'
    ],
  );
  return side === 0 ? level : removeFromLevel(level, [x + side, y]);
}

/** The tile at `position`, and the level once that tile has taken effect. */
export function tileStatus(
  level: string,
  position: Position,
  print: Print = console.log,
): [tile: string, level: string] {
  const tile = getTileAtPosition(level, position);
  const code = tile.charCodeAt(0);
  if (code === GOAL) print(CLASSIC_MESSAGES.goal);
  if (code === MONSTER) print(CLASSIC_MESSAGES['hit-monster']);
  return [tile, isCollected(code) ? removeFromLevel(level, position) : level];
}

/** A level file as a level string. A start marked `*` is air in it. */
export function loadLevel(path: string): string {
  return drawRows(loadFile(path)).join('\n');
}

export function loadFile(path: string): State {
  return namingFiles({ level: path }, () => load(readTextFile(path)));
}
