import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { hasScreen } from './output.ts';

const DEVICE = process.platform === 'win32' ? String.raw`\\.\CONIN$` : '/dev/tty';

/** The terminal's keys, even if standard input is a pipe. Nothing if there is no terminal. */
export function openKeyboard(): ReadStream | undefined {
  if (!hasScreen()) return undefined;
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    // Windows refuses raw mode on a console that was opened only for reading.
    return new ReadStream(openSync(DEVICE, 'r+'));
  } catch {
    return undefined;
  }
}
