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
import { join, resolve } from 'node:path';
import { fileError } from '@tileturn/core/classic';
import { ProgressStore, type ProgressStorage } from '@tileturn/shell';
import envPaths from 'env-paths';
import { atExit } from './exit.ts';

/** On Windows, a virus scanner holds a new file for a moment, and renaming it fails until then. */
const LAST_TRIES = 10;
const RETRY_MS = 50;

/** The player's progress, saved once more however the process ends. */
export function openProgress(): ProgressStore {
  const home = process.env.TILETURN_HOME || envPaths('tileturn', { suffix: '' }).data;
  const store = new ProgressStore(storageIn(resolve(home)));
  atExit(() => {
    for (let tries = 1; !store.flush() && tries < LAST_TRIES; tries++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  });
  return store;
}

/** A file for each record, in a folder beside `progress.json`, or beside what that links to. */
function storageIn(home: string): ProgressStorage {
  const single = join(home, 'progress.json');
  const folder = `${existsSync(single) ? realpathSync(single) : single}.d`;
  const pathOf = (name: string): string => join(folder, `${name}.json`);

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
      const unfinished = join(folder, `${name}.${process.pid}.new`);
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
