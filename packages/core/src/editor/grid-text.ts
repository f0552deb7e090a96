// What every game's editor needs for working on a grid of text.

import { LIMITS } from '../limits.ts';
import { InputError, LevelError } from '../problems.ts';
import type { Piece, Point, Size } from '../scene.ts';
import { withinLimits } from '../text.ts';
import { grouped } from '../words.ts';

export function tryReading<T>(
  read: () => T,
): { level?: T } & Pick<LevelError, 'problems' | 'more'> {
  try {
    return { level: read(), problems: [], more: false };
  } catch (error) {
    if (error instanceof LevelError) return { problems: error.problems, more: error.more };
    throw error;
  }
}

/** Refuses a size that no level can have. */
export function checkSize(size: Size, least: Size): void {
  for (const side of ['width', 'height'] as const) {
    if (Number.isInteger(size[side]) && size[side] >= least[side]) continue;
    throw new InputError(`The ${side} must be a whole number from ${least[side]} up.`);
  }
  if (withinLimits(size)) return;
  const asked = `${grouped(size.width)} by ${grouped(size.height)}`;
  throw new InputError(`${asked} is over the limit of ${grouped(LIMITS.cells)} cells.`);
}

/** The rows with a character in some cells, and all else as it was. */
export function withCharacter(
  rows: readonly string[],
  points: readonly Point[],
  character: string,
): string[] {
  const touched = new Map<number, string[]>();
  for (const { x, y } of points) {
    let cells = touched.get(y);
    if (!cells) touched.set(y, (cells = rows[y]!.split('')));
    while (cells.length < x) cells.push(' ');
    cells[x] = character;
  }
  return rows.map((row, y) => touched.get(y)?.join('') ?? row);
}

/** The first cell that holds a character, in either case. */
export function findCharacter(rows: readonly string[], character: string): Point | undefined {
  const cases = [...new Set([character, character.toLowerCase()])];
  for (let y = 0; y < rows.length; y++) {
    const found = cases.map((each) => rows[y]!.indexOf(each)).filter((x) => x >= 0);
    if (found.length > 0) return { x: Math.min(...found), y };
  }
  return undefined;
}

/**
 * The rows with a piece in the blank cell nearest to a point, which may lie outside them. If no
 * cell is blank, it takes the nearest wall's place.
 */
export function withPieceNear(
  rows: readonly string[],
  near: Point,
  { character, name }: Piece,
  isFree: (cell: Point) => boolean,
): string[] {
  function nearest(tile: string): Point | undefined {
    let found: Point | undefined;
    let least = Infinity;
    rows.forEach((row, y) => {
      for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1)) {
        const distance = (x - near.x) ** 2 + (y - near.y) ** 2;
        if (distance < least && isFree({ x, y })) [found, least] = [{ x, y }, distance];
      }
    });
    return found;
  }
  const best = nearest(' ') ?? nearest('#');
  if (!best) throw new InputError(`That size leaves no room for "${name}".`);
  return withCharacter(rows, [best], character);
}

/** An empty row becomes a space, as readers drop empty lines from a file's end. */
export function joinRows(rows: readonly string[]): string {
  const text = [...rows.map((row) => row || ' '), ''].join('\n');
  // An emoji takes two cells; an edit to one of them must not leave half a character in the other.
  return text.replace(/\p{Surrogate}/gu, ' ');
}
