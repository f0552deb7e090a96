import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { hasScreen } from './output.ts';

/** The terminal's keys, even if standard input is a pipe. Nothing if there is no terminal. */
export function openKeyboard(): ReadStream | undefined {
  if (!hasScreen()) return undefined;
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync('/dev/tty', 'r'));
  } catch {
    return undefined;
  }
}
