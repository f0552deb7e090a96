import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileError } from '@tileturn/core/classic';
import { ProgressStore, type ProgressStorage } from '@tileturn/shell';
import envPaths from 'env-paths';
import { lockSync } from 'proper-lockfile';
import { atExit } from './exit.ts';

/** The lock of a killed copy is taken over after this long; the library allows no less. */
const STALE_MS = 2000;
const RETRY_MS = 10;

/** The player's progress, saved once more however the process ends. */
export function openProgress(): ProgressStore {
  const folder = process.env.TILETURN_HOME || envPaths('tileturn', { suffix: '' }).data;
  const store = new ProgressStore(shelfIn(resolve(folder)));
  atExit(() => store.flush());
  return store;
}

function shelfIn(folder: string): ProgressStorage {
  const path = join(folder, 'progress.json');
  function plainly<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      throw (cause as NodeJS.ErrnoException).code ? fileError(folder, cause) : cause;
    }
  }

  return {
    read: () => plainly(() => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)),
    write(text) {
      // Not an atomic-write library: those take a short write, as on a full disk, for a whole one.
      writeFileSync(`${path}.new`, text, { flush: true });
      renameSync(`${path}.new`, path);
    },
    setAside() {
      const name = `damaged-${Date.now()}.json`;
      renameSync(path, join(folder, name));
      return name;
    },
    exclusively: (work) =>
      plainly(() => {
        mkdirSync(folder, { recursive: true });
        const unlock = lock(path);
        try {
          work();
        } finally {
          unlock();
        }
      }),
  };
}

/** The library waits for a lock only in its asynchronous form, and a last save cannot use that. */
function lock(path: string): () => void {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || waited > 2 * STALE_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
