import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, relative, resolve, sep, isAbsolute } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError, readTextFile } from '@tileturn/core/classic';
import { isIgnored } from '../files/index.ts';
import { MANIFEST, type Folder } from '../packs/folder.ts';

/** Links are followed, but no folder is listed twice, and a manifest gets nothing from outside. */
export function folderAt(root: string): Folder {
  const prefix = join(root, sep).replace(/^\.[\\/]$/, '');
  const unlisted = new Map<string, InputError>();
  const confined = statOf(join(root, MANIFEST)) !== undefined;
  return {
    name: basename(resolve(root)),
    prefix,
    list: () => filesUnder({ root, seen: new Set(), unlisted }, ''),
    read(path) {
      if (unlisted.has(path)) throw unlisted.get(path);
      const full = prefix + path;
      const stats = statOf(full);
      if (!stats) return undefined;
      // Opening a pipe that nobody writes to would wait for ever.
      if (!stats.isFile()) throw new InputError(`${printable(full)}: not a regular file`);
      if (confined && !isInside(root, full)) {
        throw new InputError(`${printable(full)}: this is a link to outside the pack's folder`);
      }
      return readTextFile(full);
    },
  };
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
