import { resolve } from 'node:path';
import { storageIn } from '@tileturn/shell/disk';
import { ProgressStore } from '@tileturn/shell/progress';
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
