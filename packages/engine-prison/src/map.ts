import { checkTiles, gridWidth, rowsOf, type Alphabet, type Report } from '@tileturn/core';
import { EXIT, FLOOR, MOVES, offsetOf, playerMayEnter, WALL, type Position } from './rules.ts';

/** Walls, floor and the exit. `(row, col)` is cell `row * width + col`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

export function tileAt({ width, height, tiles }: Grid, row: number, col: number): number {
  return row < 0 || row >= height || col < 0 || col >= width ? WALL : tiles[row * width + col]!;
}

/** A map as its file has it, which may lack what a level needs. */
export interface MapFile extends Grid {
  readonly start: Position | undefined;
  readonly exit: Position | undefined;
  /** The cells marked `G`. */
  readonly posts: readonly Position[];
}

const ALPHABET: Alphabet = { invalidTile: /[^ #PEGpeg]/gu, listed: 'space # P E G' };

export function readMap(lines: readonly string[], report: Report): MapFile {
  const width = gridWidth(lines, report);
  const rows = checkTiles(lines, ALPHABET, report);
  // Only ASCII is left, so each character's byte is its tile.
  const text = rows.map((row) => row.padEnd(width)).join('');
  const tiles = new Uint8Array(text.length);
  new TextEncoder().encodeInto(text, tiles);
  /** Finds a mark in either case, and leaves floor in its place. */
  const lift = (mark: string): Position[] => {
    const cells: number[] = [];
    for (const letter of [mark, mark.toLowerCase()]) {
      for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) {
        tiles[at] = FLOOR;
        cells.push(at);
      }
    }
    cells.sort((one, other) => one - other);
    return cells.map((cell) => ({ row: Math.floor(cell / width), col: cell % width }));
  };
  const start = theOnly(lift('P'), 'player "P"', report);
  const exit = theOnly(lift('E'), 'exit "E"', report);
  if (exit) tiles[exit.row * width + exit.col] = EXIT;
  return { width, height: rows.length, tiles, start, exit, posts: lift('G') };
}

function theOnly(found: Position[], name: string, report: Report): Position | undefined {
  if (found.length === 0) report.add(0, 0, `the map has no ${name}`);
  for (const { row, col } of found.slice(1)) {
    report.add(row, col, `a second ${name}; the map must have exactly one`);
  }
  return found[0];
}

/** The grid's rows at full width, with characters drawn over it; later ones hide earlier ones. */
export function drawGrid(grid: Grid, marks: readonly (readonly [Position, string])[]): string[] {
  const { width } = grid;
  const codes = grid.tiles.slice();
  for (const [{ row, col }, mark] of marks) codes[row * width + col] = mark.charCodeAt(0);
  return rowsOf(codes, width);
}

/** A move that a wall or the edge blocks here: the only way to wait. */
export function bumpAt(grid: Grid, row: number, col: number): string | undefined {
  return MOVES.find((move) => {
    const offset = offsetOf(move);
    return !playerMayEnter(tileAt(grid, row + offset.row, col + offset.col));
  });
}
