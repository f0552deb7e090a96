import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileError } from '@tileturn/core/classic';
import { freshSeed } from '../seed.ts';
import type { ProgressStorage } from '../progress/index.ts';

/** A file for each record, in a folder beside `progress.json`, or beside what that links to. */
export function storageIn(home: string): ProgressStorage {
  const single = join(home, 'progress.json');
  const folder = `${existsSync(single) ? realpathSync(single) : single}.d`;
  const pathOf = (name: string): string => join(folder, `${name}.json`);
  // One name for each copy of the game, so that failed writes do not pile up.
  const unfinished = join(folder, `${freshSeed()}.new`);

  function unlessMissing<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (cause) {
      const { code, path = folder } = cause as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      throw fileError(path, cause);
    }
  }

  return {
    names: () =>
      (unlessMissing(() => readdirSync(folder)) ?? []).flatMap(
        (file) => /^([0-9a-f]+)\.json$/.exec(file)?.[1] ?? [],
      ),
    has: (name) => existsSync(pathOf(name)),
    read: (name) => unlessMissing(() => readFileSync(pathOf(name), 'utf8')),
    readSingleFile: () => unlessMissing(() => readFileSync(single, 'utf8')),
    remove: (name) => unlessMissing(() => rmSync(pathOf(name))),
    write(name, text) {
      try {
        mkdirSync(folder, { recursive: true });
        // Not an atomic-write library: those take a short write, as on a full disk, for a whole one.
        writeFileSync(unfinished, text, { flush: true });
        renameSync(unfinished, pathOf(name));
      } catch (cause) {
        throw fileError(folder, cause);
      }
    },
  };
}
