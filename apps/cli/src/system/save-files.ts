import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';

export interface SaveOptions {
  readonly overwrite?: boolean;
}

/** Writes texts by path: all of them or, if one exists or fails, none. */
export function saveFiles(
  texts: Iterable<readonly [string, string]>,
  { overwrite }: SaveOptions = {},
): void {
  const written: string[] = [];
  for (const [path, text] of texts) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: overwrite ? 'w' : 'wx' });
      written.push(path);
    } catch (cause) {
      for (const each of written) rmSync(each);
      const { code, path: failed = path } = cause as NodeJS.ErrnoException;
      throw code === 'EEXIST' ? alreadyThere(failed) : fileError(failed, cause);
    }
  }
}

/** For refusing before long work, and not after it. */
export function checkAbsent(path: string): void {
  if (existsSync(path)) throw alreadyThere(path);
}

function alreadyThere(path: string): InputError {
  return new InputError(`${printable(path)}: a file of this name exists, so nothing was written`);
}
