import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, relative, resolve, sep, isAbsolute } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError, readTextFile } from '@tileturn/core/classic';
import { isIgnored } from '../files/index.ts';
import type { Folder } from '../packs/folder.ts';

/** Links are followed, but no folder is listed twice. */
export function folderAt(root: string): Folder {
  const prefix = join(root, sep).replace(/^\.[\\/]$/, '');
  const unlisted = new Map<string, InputError>();
  return {
    name: basename(resolve(root)),
    prefix,
    list: () => filesUnder({ root, seen: new Set(), unlisted }, ''),
    read(path, within) {
      if (unlisted.has(path)) throw unlisted.get(path);
      const full = prefix + path;
      if (!statOf(full)) return undefined;
      checkRegular(full);
      if (within !== undefined && !isInside(join(root, within), full)) {
        throw new InputError(`${printable(full)}: this is a link to outside the pack's folder`);
      }
      return readTextFile(full);
    },
  };
}

/** For a file that was found and not named: opening a pipe that nobody writes to waits for ever. */
export function checkRegular(path: string): void {
  if (statOf(path)?.isFile() === false)
    throw new InputError(`${printable(path)}: not a regular file`);
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

interface Walk {
  readonly root: string;
  readonly seen: Set<string>;
  /** Folders that could not be listed. Each is reported as a level that cannot be read. */
  readonly unlisted: Map<string, InputError>;
}

function* filesUnder(walk: Walk, folder: string): Generator<string> {
  const { root, seen, unlisted } = walk;
  const here = join(root, folder);
  let names: string[];
  try {
    const real = realpathSync.native(here);
    if (seen.has(real)) return;
    seen.add(real);
    names = readdirSync(here).filter((name) => !isIgnored(name));
  } catch (cause) {
    unlisted.set(folder, fileError(here, cause));
    return yield folder;
  }
  for (const name of names) {
    if (isFolder(join(here, name))) yield* filesUnder(walk, `${folder}${name}/`);
    else yield folder + name;
  }
}

function isInside(root: string, path: string): boolean {
  const way = relative(realpathSync.native(root), realpathSync.native(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
