import { resolve } from 'node:path';
import { storeIn } from '@tileturn/shell/disk';
import { checkPacks } from '@tileturn/shell/library';
import type { ProgressStore } from '@tileturn/shell/progress';
import envPaths from 'env-paths';
import { atExit } from './exit.ts';
import { runInWorker } from './workers.ts';

/** On Windows, a virus scanner holds a new file for a moment, and renaming it fails until then. */
const LAST_TRIES = 10;
const RETRY_MS = 50;

const LONGEST_CHECK_MS = 2000;

/** The player's store, saved once more however the process ends. */
export function openProgress(): ProgressStore {
  const home = process.env.TILETURN_HOME || envPaths('tileturn', { suffix: '' }).data;
  const store = storeIn(resolve(home));
  atExit(() => {
    for (let tries = 1; !store.leave() && tries < LAST_TRIES; tries++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  });
  return store;
}

/**
 * For a command with no screen to work behind: gives the solver a moment to find the levels of new
 * packs that cannot be won. The next command carries on where it stops.
 */
export async function checkPacksBriefly(store: ProgressStore): Promise<void> {
  await checkPacks(store, runInWorker, AbortSignal.timeout(LONGEST_CHECK_MS)).catch(() => {});
}
