import type { Files } from '@tileturn/core';

const LARGE_CHARACTERS = 100_000;

/** How long the editing must rest before a large draft is stored or checked. */
export const PAUSE_MILLISECONDS = 400;

/** Whether storing these files, or handing them to the solver, would hold up a stroke. */
export function isLarge(files: Files): boolean {
  return files.reduce((sum, text) => sum + text.length, 0) > LARGE_CHARACTERS;
}
