import type { Position } from '../level.ts';

/** A room or a level: its columns from the left, each from the ground up, without the air on top. */
export type Grid = readonly string[];

/** The rooms of a sheet, on which `|` parts them and blank lines part their rows. */
export function readSheet(sheet: string): Grid[] {
  return sheet.split('\n\n').flatMap((strip) => {
    const lines = strip.split('\n').filter((line) => line.includes('|'));
    const rows = lines.reverse().map((line) => line.split('|').slice(1, -1));
    return rows[0]!.map((ground, room) =>
      [...ground].map((_, x) =>
        rows
          .map((row) => row[room]![x])
          .join('')
          .trimEnd(),
      ),
    );
  });
}

export function heightOf(grid: Grid): number {
  return Math.max(...grid.map((column) => column.length));
}

export function holds(grid: Grid, tile: string): boolean {
  return grid.some((column) => column.includes(tile));
}

/** The level's file, with a row of sky. */
export function write(grid: Grid): string {
  let text = '';
  for (let y = heightOf(grid); y >= 0; y--) {
    const row = grid.map((column) => column[y] ?? ' ');
    text += `${row.join('').trimEnd()}\n`;
  }
  return text;
}

export function put(grid: Grid, { x, y }: Position, tile: string): Grid {
  const column = grid[x]!.padEnd(y);
  return grid.with(x, column.slice(0, y) + tile + column.slice(y + 1));
}

/** Repeats the walls of column `x`, on its left (0) or its right (1). */
export function widen(grid: Grid, x: number, side: number): Grid {
  return grid.toSpliced(x + side, 0, wallsOf(grid[x]!).trimEnd());
}

/** Repeats the walls of row `y`, below it. */
export function heighten(grid: Grid, y: number): Grid {
  return grid.map((column) => column.slice(0, y) + wallsOf(column.charAt(y)) + column.slice(y));
}

function wallsOf(tiles: string): string {
  return tiles.replace(/[^#]/g, ' ');
}
