import { checkTiles, gridWidth, readLines, Report, type Alphabet } from '@tileturn/core';
import { bitsFor } from './item-set.ts';
import { AIR, COIN, GOAL, isItem, WALL } from './rules.ts';

/** `x` counts from the left and `y` from the bottom, both from 0. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** Marks a level as made here. Copies made by JSON or `structuredClone` lose symbols. */
export const IS_LEVEL = Symbol('mario level');

/** All that never changes. Cells run column by column: `(x, y)` is cell `x * height + y`. */
export interface Level {
  readonly [IS_LEVEL]: true;
  readonly width: number;
  readonly height: number;
  readonly start: Position;
  readonly tiles: Uint8Array;
  /** For an item's cell, its number. For any other, its `Terrain.stretch`. */
  readonly detail: Int32Array;
  /** Each item's cell, from left to right. */
  readonly items: readonly number[];
  readonly itemBits: number;
  readonly coins: number;
  readonly goals: readonly Position[];
}

export const USUAL_START: Position = { x: 0, y: 1 };

const ALPHABET: Alphabet = { invalidTile: /[^ #$@^Ii*]/gu, listed: 'space # $ @ ^ I *' };

/** A level's text once it is checked. Its rows run from the top down, and may be short. */
export interface LevelFile {
  readonly rows: readonly string[];
  readonly width: number;
  readonly start: Position;
}

export function readLevel(text: string): Level {
  return levelOf(readLevelFile(text));
}

/** Finds every problem that `readLevel` does, at a fraction of its cost. */
export function readLevelFile(text: string): LevelFile {
  const report = new Report('level');
  const lines = usedRows(readLines(text, report));
  const width = gridWidth(lines, report);
  const rows = checkTiles(lines, ALPHABET, report);
  if (rows.length < 2)
    report.stop(0, 0, 'a level needs at least two rows: ground, and air above it');
  const start = findStart(rows, report);
  report.throwIfAny();
  return { rows, width, start };
}

export function levelOf({ rows, width, start }: LevelFile): Level {
  return makeLevel(width, rows.length, tilesOf(rows, width), start);
}

/** Trailing spaces add no width, and blank rows at the bottom no height. */
export function usedRows(lines: readonly string[]): string[] {
  const rows = lines.map(withoutTrailingSpaces);
  while (rows.at(-1) === '') rows.pop();
  return rows;
}

function tilesOf(rows: readonly string[], width: number): Uint8Array {
  const height = rows.length;
  const tiles = new Uint8Array(width * height).fill(AIR);
  rows.forEach((row, fromTop) => {
    const clean = row.toUpperCase().replace('*', ' ');
    for (let x = 0; x < clean.length; x++)
      tiles[x * height + height - 1 - fromTop] = clean.charCodeAt(x);
  });
  return tiles;
}

function withoutTrailingSpaces(line: string): string {
  // `trimEnd` is many times faster on a blank row, but it would hide a tab.
  const trimmed = line.trimEnd();
  if (trimmed.padEnd(line.length) === line) return trimmed;
  let end = line.length;
  while (line[end - 1] === ' ') end--;
  return line.slice(0, end);
}

function findStart(rows: readonly string[], report: Report): Position {
  let start: Position | undefined;
  rows.forEach((text, row) => {
    for (let x = text.indexOf('*'); x >= 0; x = text.indexOf('*', x + 1)) {
      const y = rows.length - 1 - row;
      if (start) report.add(row, x, 'a second start "*"; a level has one at most');
      else if (y === 0)
        report.add(row, x, 'the start "*" is in the bottom row, with no floor under it');
      start ??= { x, y };
    }
  });
  if (start) return start;
  const row = rows.length - 1 - USUAL_START.y;
  const tile = rows[row]![USUAL_START.x] ?? ' ';
  if (tile !== ' ') {
    const cause = `the player starts here, so it must be air, not "${tile}"`;
    report.add(row, USUAL_START.x, `${cause}; clear it, or mark another start with "*"`);
  }
  return USUAL_START;
}

/** Indexes tiles that are known to be sound. The level keeps `tiles`. */
export function makeLevel(
  width: number,
  height: number,
  tiles: Uint8Array,
  start: Position,
): Level {
  const detail = new Int32Array(tiles.length).fill(1);
  const items: number[] = [];
  const goals: Position[] = [];
  let coins = 0;
  for (let x = 0; x < width; x++) {
    const bottom = x * height;
    for (let cell = bottom; cell < bottom + height; cell++) {
      const tile = tiles[cell]!;
      if (tile === AIR) {
        if (cell > bottom && tiles[cell - 1] === AIR) detail[cell] = detail[cell - 1]! + 1;
      } else if (isItem(tile)) {
        detail[cell] = items.push(cell) - 1;
        if (tile === COIN) coins++;
      } else if (tile === GOAL) goals.push({ x, y: cell - bottom });
    }
    for (let cell = bottom + height - 2; cell >= bottom; cell--) {
      if (tiles[cell] === WALL && tiles[cell + 1] === WALL) detail[cell] = detail[cell + 1]! + 1;
    }
  }
  const itemBits = bitsFor(items.length);
  return { [IS_LEVEL]: true, width, height, start, tiles, detail, items, itemBits, coins, goals };
}

export function positionOf({ height }: Level, cell: number): Position {
  return { x: Math.floor(cell / height), y: cell % height };
}
