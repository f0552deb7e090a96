// Which files a draft is saved to, and whether they have changed since it last saw them.

import { readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { printable, type Files } from '@tileturn/core';
import { fingerprint, freshSeed } from '@tileturn/shell';
import { Drafts, type FiledDraft } from '@tileturn/shell/editor';
import type { Store } from '@tileturn/shell/store';

/**
 * `paths` are absolute, and none until the user has said where to save. `stamp` is a list of hashes:
 * of what each path held when it was last read or written, and then of the level that was edited.
 */
export type Source = NonNullable<FiledDraft['source']>;

/** In place of a hash, for a path that holds no file. */
const NO_FILE = 'none';

const draftsByStore = new WeakMap<Store, Drafts>();

/** One for all screens, as a draft can be saved only through the `Drafts` that listed it. */
export function draftsOf(store: Store): Drafts {
  if (!draftsByStore.has(store)) draftsByStore.set(store, new Drafts(store));
  return draftsByStore.get(store)!;
}

/** With the files as they are now. */
export function sourceFor(paths: readonly string[], level: Files): Source {
  return {
    paths: paths.map((path) => resolve(path)),
    stamp: [...paths.map(hashOf), fingerprint(level.join('\0'))].join(' '),
  };
}

/** A draft from a backup of the site has no source. */
export function sourceOf({ source }: FiledDraft): Source {
  return source ?? { paths: [], stamp: '' };
}

/** The latest draft that is to be saved to these paths. */
export function unsavedIn(drafts: Drafts, paths: readonly string[]): FiledDraft | undefined {
  if (paths.length === 0) return undefined;
  const wanted = String(paths.map((path) => resolve(path)));
  return drafts.list().drafts.find((draft) => String(sourceOf(draft).paths) === wanted);
}

/** Removes a draft for good. */
export function discard(drafts: Drafts, { id }: FiledDraft): void {
  drafts.delete(id);
  drafts.purge([id]);
}

export function isOnDisk(source: Source): boolean {
  return source.paths.some((path) => knownHash(source, path) !== NO_FILE);
}

/** Those of some paths that hold something which the source has not seen. */
export function clashesOf(source: Source, paths: readonly string[]): string[] {
  return paths.filter((path) => ![NO_FILE, knownHash(source, path)].includes(hashOf(path)));
}

export function describePaths(paths: readonly string[]): string {
  const shown = (path: string): string => {
    const near = relative('', path);
    return printable(near.startsWith('..') ? resolve(path) : near);
  };
  return paths.map(shown).join(' and ');
}

function knownHash({ paths, stamp }: Source, path: string): string | undefined {
  return stamp.split(' ')[paths.indexOf(resolve(path))];
}

function hashOf(path: string): string {
  try {
    if (!statSync(path).isFile()) return NO_FILE;
    return fingerprint(readFileSync(path, 'latin1'));
  } catch (error) {
    // A file that cannot be read may hold anything, so it never matches.
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? NO_FILE : freshSeed();
  }
}
