import {
  chmodSync,
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';
import { freshSeed } from '@tileturn/shell';

export interface SaveOptions {
  readonly overwrite?: boolean;
}

/**
 * Writes texts by path: all of them or, if one exists or fails, none. Each is first written beside
 * its file, and takes that file's place only once all are whole, so a failure harms no file.
 */
export function saveFiles(
  texts: Iterable<readonly [string, string]>,
  { overwrite }: SaveOptions = {},
): void {
  const temporaries: string[] = [];
  const finishes: [path: string, finish: () => void][] = [];
  let path = '';
  try {
    for (const [wanted, text] of texts) {
      path = wanted;
      if (!overwrite) checkAbsent(path);
      finishes.push([path, prepare(path, text, temporaries)]);
    }
    for (const [wanted, finish] of finishes) {
      path = wanted;
      finish();
    }
  } catch (cause) {
    // Not rmSync: on Windows, Node 24.0 to 24.13's deletes nothing on a path that is not ASCII.
    for (const each of temporaries) if (existsSync(each)) unlinkSync(each);
    if (cause instanceof InputError) throw cause;
    const { code, path: failed = path } = cause as NodeJS.ErrnoException;
    throw code === 'EEXIST' ? alreadyThere(failed) : fileError(path, cause);
  }
}

/** For refusing before long work, and not after it. */
export function checkAbsent(path: string): void {
  if (existsSync(path)) throw alreadyThere(path);
}

/** Does all that is likely to fail, and returns the last step. */
function prepare(path: string, text: string, temporaries: string[]): () => void {
  makeFolder(dirname(path));
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw fileError(path, { code: 'EISDIR' });
  // A pipe or a device, such as /dev/stdout, cannot be replaced.
  if (old && !old.isFile()) return () => writeFileSync(path, text);
  // Renaming would get round a file's being read-only.
  if (old) accessSync(path, constants.W_OK);

  const target = followLinks(path);
  const temporary = join(dirname(target), `.tileturn-${freshSeed()}.new`);
  temporaries.push(temporary);
  // Not an atomic-write library: those take a short write, as on a full disk, for a whole one.
  // Only a replacement waits for the disk, as a power cut could otherwise cost the old file too.
  writeFileSync(temporary, text, { flush: old !== undefined, mode: old?.mode });
  if (old) chmodSync(temporary, old.mode);
  return () => renameSync(temporary, target);
}

/** Node 20's recursive `mkdirSync` never returns where a folder cannot have children, as in /proc. */
function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  if (!existsSync(path)) mkdirSync(path);
}

/** Unlike `realpathSync`, also to a file that is yet to be made. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function alreadyThere(path: string): InputError {
  return new InputError(`${printable(path)}: a file of this name exists, so nothing was written`);
}
