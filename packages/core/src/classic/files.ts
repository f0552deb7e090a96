import { closeSync, openSync, readSync } from 'node:fs';
import { LIMITS } from '../limits.ts';
import { InputError } from '../problems.ts';
import { printable } from '../words.ts';

const MEBIBYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
};

/** A failure of the file system, in the user's terms. */
export function fileError(path: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new InputError(printable(`${path}: ${CAUSES[code] ?? message}`), { cause });
}

export function readTextFile(path: string): string {
  return readLargeTextFile(path, LIMITS.fileBytes / MEBIBYTE);
}

/** Reads no further than the limit, as a pipe or a device has no size to check beforehand. */
export function readLargeTextFile(path: string, mebibytes: number): string {
  const chunk = Buffer.allocUnsafe(64 * 1024);
  const chunks: Buffer[] = [];
  let size = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let read = 1; read > 0 && size <= mebibytes * MEBIBYTE; size += read) {
      read = readSync(file, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, read)));
    }
  } catch (cause) {
    throw fileError(path, cause);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  if (size > mebibytes * MEBIBYTE) {
    throw new InputError(`${printable(path)}: larger than the limit of ${mebibytes} MiB a file`);
  }
  return Buffer.concat(chunks).toString();
}
