import assert from 'node:assert/strict';
import { stripVTControlCharacters } from 'node:util';
import { spawn } from '@lydell/node-pty';
import { scratchFolder } from './scratch.ts';

/** Ink sends this after each frame. */
const END_OF_FRAME = '\x1b[?2026l';

/** A program in a pseudo-terminal. */
export class TerminalSession {
  readonly #terminal;
  readonly #ended: Promise<unknown>;
  #began = performance.now();
  #output = '';
  #onOutput = (): void => {};

  constructor(words: string[], [cols, rows] = [80, 24]) {
    const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', TILETURN_HOME: scratchFolder() };
    this.#terminal = spawn(process.execPath, words, { cols, rows, env });
    this.#ended = new Promise((resolve) => this.#terminal.onExit(resolve));
    this.#terminal.onData((text) => {
      this.#output += text;
      this.#onOutput();
    });
  }

  press(key: string): void {
    this.#output = '';
    this.#began = performance.now();
    this.#terminal.write(key);
  }

  /** The milliseconds from the start, or from the last key, until a whole frame shows some text. */
  async until(expected: RegExp): Promise<number> {
    const shown = new Promise<number>((resolve) => {
      this.#onOutput = () => {
        const frames = this.#output.slice(0, this.#output.lastIndexOf(END_OF_FRAME) + 1);
        if (expected.test(stripVTControlCharacters(frames)))
          resolve(performance.now() - this.#began);
      };
    });
    this.#onOutput();
    return (
      (await Promise.race([shown, this.#ended.then(() => undefined)])) ?? assert.fail(this.#output)
    );
  }

  async close(): Promise<void> {
    this.#terminal.kill();
    await this.#ended;
  }
}
