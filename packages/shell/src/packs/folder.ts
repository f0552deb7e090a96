// A folder of levels, on a disk or in a browser.

import { InputError, printable } from '@tileturn/core';
import { isIgnored, type TextFile } from '../files/index.ts';

/** Paths count from the folder, with `/` between names. */
export interface Folder {
  readonly name: string;
  /** What messages put before a path. */
  readonly prefix: string;
  /** Every file in it, at any depth. A folder that cannot be listed is given, with a final `/`. */
  list(): Iterable<string>;
  /** Nothing if there is no such file. Throws an `InputError` if it cannot be read. */
  read(path: string): string | undefined;
}

/** A folder whose texts are all at hand, as a browser gives it. */
export function folderOf(name: string, texts: ReadonlyMap<string, string>): Folder {
  return { name, prefix: '', list: () => texts.keys(), read: (path) => texts.get(path) };
}

export const MANIFEST = 'manifest.json';

/** Whether a folder with no manifest takes this file for part of a level. */
export function isLevelFile(path: string): boolean {
  return /(\.txt|\/)$/i.test(path) && !path.split('/').some(isIgnored);
}

export interface LevelFile extends TextFile {
  /** Why it could not be read. Its text is then empty. */
  readonly problem?: string;
}

export function fileIn(folder: Folder, path: string): LevelFile {
  const name = folder.prefix + path;
  try {
    const text = folder.read(path);
    if (text !== undefined) return { name, text };
    return { name, text: '', problem: `${printable(name)}: no such file` };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, text: '', problem: error.message };
  }
}
