import { constants } from 'node:os';

// Left to themselves, these end a process without its exit handlers.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs `work` however the process ends, short of being killed outright. */
export function atExit(work: () => void): void {
  process.on('exit', work);
  for (const signal of SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
