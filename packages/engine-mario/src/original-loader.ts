import { splitLines } from '@tileturn/core';
import type { Level } from './level.ts';
import { writeLevel } from './render.ts';

/**
 * The line of the level's file, from 1, that the course's loader gets wrong, if there is one. That
 * loader takes the width from the row that sorts last, not from the longest, and never pads that
 * row. So if that row ends in air, no way of writing the file helps.
 */
export function misreadLine(level: Level): number | undefined {
  const rows = splitLines(writeLevel(level));
  const last = rows.reduce((one, other) => (other > one ? other : one));
  return last.length < level.width ? rows.indexOf(last) + 1 : undefined;
}
