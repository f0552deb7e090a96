// How far a long batch of work is. Nothing is shown for the first second. After that a terminal gets
// one line, which is erased before any other output, and a file or a pipe gets a line each second.

import { setImmediate } from 'node:timers/promises';
import { grouped } from '@tileturn/core';
import { hasScreen } from './output.ts';

const QUIET_MS = 1000;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

/** Gives a function that runs each step of the work in turn. `total` is Infinity if it is not known. */
export function meter(doing: string, total: number): <T>(step: () => Promise<T>) => Promise<T> {
  const line = progressLine(doing, total);
  let done = 0;
  return async (step) => {
    line.show(done++);
    // Lets output drain, and a closed pipe be noticed.
    await setImmediate();
    const result = await step();
    line.erase();
    return result;
  };
}

/** Passes on batches that hold `total` items in all. */
export async function* metered<T>(
  doing: string,
  total: number,
  batches: AsyncIterable<T[]>,
): AsyncIterable<T[]> {
  const line = progressLine(doing, total);
  let done = 0;
  for await (const batch of batches) {
    line.erase();
    yield batch;
    done += batch.length;
    if (done < total) line.show(done);
  }
}

/** `show` takes how many items are done. Call `erase` before any other output. */
export function progressLine(
  doing: string,
  total: number,
): { show(done: number): void; erase(): void } {
  const { stderr } = process;
  let quietUntil = Date.now() + QUIET_MS;
  let isShown = false;
  return {
    show(done) {
      if (Date.now() < quietUntil) return;
      const bar = '#'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '-');
      const now = grouped(done + 1);
      const text =
        total === Infinity ? `${doing}: ${now}` : `${doing} [${bar}] ${now} of ${grouped(total)}`;
      isShown = hasScreen(stderr);
      stderr.write(isShown ? text : `${text}\n`);
      if (!isShown) quietUntil = Date.now() + QUIET_MS;
    },
    erase() {
      if (isShown) stderr.write(ERASE_LINE);
      isShown = false;
    },
  };
}
