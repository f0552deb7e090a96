// What every game's editor needs for working on a grid of text.

import { LIMITS } from '../limits.ts';
import { InputError, LevelError, type Problem } from '../problems.ts';
import type { Point, Size } from '../scene.ts';
import { withinLimits } from '../text.ts';
import { grouped } from '../words.ts';

export function tryReading<T>(read: () => T): { level?: T; problems: readonly Problem[] } {
  try {
    return { level: read(), problems: [] };
  } catch (error) {
    if (error instanceof LevelError) return { problems: error.problems };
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
  const changed = [...rows];
  for (const { x, y } of points) {
    const row = changed[y]!.padEnd(x);
    changed[y] = row.slice(0, x) + character + row.slice(x + 1);
  }
  return changed;
}

/** An empty row becomes a space, as readers drop empty lines from a file's end. */
export function joinRows(rows: readonly string[]): string {
  // An emoji takes two cells; an edit to one of them must not leave half a character in the other.
  return `${rows.map((row) => row || ' ').join('\n')}\n`.replace(/\p{Surrogate}/gu, ' ');
}
