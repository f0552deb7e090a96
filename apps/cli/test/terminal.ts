import { closeSync, constants, openSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { BIN, needsPosix, split, withCommand } from './support.ts';

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** Runs the command, or a line of shell, in a real pseudo-terminal with an emulated screen. */
export function inTerminal(box, words, { cols = 80, rows = 24, env = {}, shell = false } = {}) {
  // The Windows console rewrites what a program sends, and these tests read it.
  needsPosix();
  const screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const [file, args] = shell
    ? ['bash', ['--norc', '-c', withCommand(words)]]
    : [process.execPath, [BIN, ...split(words)]];
  const child = spawn(file, args, {
    name: env.TERM ?? 'xterm-256color',
    cols,
    rows,
    cwd: box.folder,
    env: { ...box.env, ...env },
  });
  // node-pty drops what it has not read once the far end is closed, so that end is held open.
  const farEnd = openSync(child.ptsName, constants.O_RDWR | constants.O_NOCTTY);
  let written = '';
  let running = true;
  child.onData((data) => screen.write(data, () => (written += data)));
  const exited = new Promise((resolve) =>
    child.onExit((end) => {
      running = false;
      screen.write('', () => resolve(end));
    }),
  );
  onTestFinished(async () => {
    closeSync(farEnd);
    if (running) child.kill('SIGKILL');
    await exited;
  });

  /** Rows that the terminal itself wrapped are joined, as they are when a user copies them. */
  function text(buffer = screen.buffer.active) {
    const lines = Array.from({ length: buffer.length }, (_, y) => buffer.getLine(y));
    return lines
      .map(
        (line) =>
          (line.isWrapped ? '' : '\n') + line.translateToString(false, 0, screen.cols).trimEnd(),
      )
      .join('');
  }

  return {
    screen,
    exited,
    text,
    written: () => written,
    type: (keys) => child.write(keys),
    kill: (signal) => child.kill(signal),
    resize(columns, lines) {
      screen.resize(columns, lines);
      child.resize(columns, lines);
    },
    /** Waits for a whole frame that shows this. */
    shows: (wanted) =>
      until(() => {
        expect(text()).toMatch(wanted);
        expect(screen.modes.synchronizedOutputMode).toBe(false);
      }),
  };
}
