import { setImmediate } from 'node:timers/promises';
import { grouped } from '@tileturn/core';

const QUIET_MS = 1000;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

/**
 * Runs the steps of a batch, and once it has gone on for a while says how far it is: on a terminal
 * in one line that is taken back after each step, and elsewhere now and then.
 */
export function meter(doing: string, total: number): <T>(step: () => Promise<T>) => Promise<T> {
  const { stderr } = process;
  let started = 0;
  let quietUntil = Date.now() + QUIET_MS;
  return async (step) => {
    const bar = '#'.repeat((BAR_WIDTH * started) / total).padEnd(BAR_WIDTH, '-');
    const text = `${doing} [${bar}] ${grouped(++started)} of ${grouped(total)}`;
    const due = Date.now() >= quietUntil;
    if (due) stderr.write(stderr.isTTY ? text : `${text}\n`);
    if (due && !stderr.isTTY) quietUntil = Date.now() + QUIET_MS;
    // Lets output drain, and a closed pipe be noticed.
    await setImmediate();
    const result = await step();
    if (due && stderr.isTTY) stderr.write(ERASE_LINE);
    return result;
  };
}
