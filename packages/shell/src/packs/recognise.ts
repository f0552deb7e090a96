// Telling packs from other files, without the code that reads them.

import { isIgnored } from '../files/index.ts';

export const PACK_FORMAT = 'tileturn-pack';

/** A brace alone would not do: RTF starts with one too. */
export function looksLikeJson(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}

/** Whether a text is meant as a pack file, sound or not, and in whatever encoding. */
export function looksLikePack(text: string): boolean {
  return looksLikeJson(text) || text.replaceAll('\0', '').includes(PACK_FORMAT);
}

export const MANIFEST = 'manifest.json';

/** Whether a folder with no manifest takes this file for part of a level. */
export function isLevelFile(path: string): boolean {
  return /(\.txt|\/)$/i.test(path) && !path.split('/').some(isIgnored);
}
