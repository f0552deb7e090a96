import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../decode.ts';
import { LIMITS } from '../limits.ts';
import { InputError } from '../problems.ts';
import { printable } from '../words.ts';
import { LineDecoder } from './typed-lines.ts';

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

export function readLargeTextFile(path: string, mebibytes: number): string {
  return new TextFileReader(path).text(mebibytes);
}

/**
 * Reads a file no further than is asked, and never twice. A pipe or a device has no size to check
 * beforehand, and cannot be opened again.
 */
export class TextFileReader {
  readonly #path: string;
  readonly #read: Buffer[] = [];
  readonly #unread: Generator<Buffer, void>;
  #size = 0;

  constructor(path: string) {
    this.#path = path;
    this.#unread = chunksOf(path);
  }

  /** The text, or just its start if the file is over the limit. */
  start(): { name: string; text: string; isCut: boolean } {
    const isCut = this.#exceeds(LIMITS.fileBytes);
    return { name: this.#path, text: decodeText(Buffer.concat(this.#read)), isCut };
  }

  text(mebibytes: number): string {
    if (!this.#exceeds(mebibytes * MEBIBYTE)) return decodeText(Buffer.concat(this.#read));
    this.#unread.return();
    const limit = `the limit of ${mebibytes} MiB a file`;
    throw new InputError(`${printable(this.#path)}: larger than ${limit}`);
  }

  /** The lines of a file of any size. They are not kept, so this is the reader's last use. */
  *lines(): Generator<string, void> {
    const decoder = new LineDecoder();
    for (const chunks of [this.#read, this.#unread]) {
      for (const chunk of chunks) yield* decoder.push(chunk);
    }
    yield* decoder.end();
  }

  #exceeds(bytes: number): boolean {
    while (this.#size <= bytes) {
      const { value: chunk } = this.#unread.next();
      if (!chunk) return false;
      this.#read.push(chunk);
      this.#size += chunk.length;
    }
    return true;
  }
}

function* chunksOf(path: string): Generator<Buffer, void> {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let size; (size = readSync(file, buffer)) > 0;)
      yield Buffer.from(buffer.subarray(0, size));
  } catch (cause) {
    throw fileError(path, cause);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
