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
  /**
   * Nothing if there is no such file. Throws an `InputError` if it cannot be read, or if it is a
   * link that leads out of the folder `within`.
   */
  read(path: string, within?: string): string | undefined;
}

/** A folder whose texts are all at hand, as a browser gives it. */
export function folderOf(name: string, texts: ReadonlyMap<string, string>): Folder {
  return { name, prefix: '', list: () => texts.keys(), read: (path) => texts.get(path) };
}

export const MANIFEST = 'manifest.json';

/** In any case, and with the `.txt` that Notepad adds. */
export function isManifest(path: string): boolean {
  return /(^|[\\/])manifest\.json(\.txt)?$/i.test(path);
}

/** Whether a folder with no manifest takes this file for part of a level. */
export function isLevelFile(path: string): boolean {
  return isPackFile(path) && !isManifest(path);
}

/** Whether a search of a folder looks at this file: a manifest, or what may be part of a level. */
export function isPackFile(path: string): boolean {
  return (/(\.txt|\/)$/i.test(path) || isManifest(path)) && !path.split('/').some(isIgnored);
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

/** By name, with `2` before `10`. */
export function pathOrder(): (one: string, other: string) => number {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return (one, other) => {
    const [names, others] = [one.split('/'), other.split('/')];
    const at = names.findIndex((name, index) => name !== others[index]);
    return at < 0 ? 0 : compare(names[at]!, others[at] ?? '');
  };
}
