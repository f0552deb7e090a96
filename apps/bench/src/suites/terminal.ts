import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { spawn } from '@lydell/node-pty';
import type { Input } from '@tileturn/core';
import { KEYS } from '@tileturn/shell';
import { COMMAND, ONE_LINE_INK } from '../built.ts';
import { keyToFrame } from '../key-to-frame.ts';
import { medians } from '../measure.ts';
import { FRAME, lag, type Row } from '../report.ts';
import { saveLevel, scratchFolder } from '../scratch.ts';

/** As fast as a held key repeats. */
const KEY_INTERVAL = 33;

/** A program in a pseudo-terminal of 80 by 24. */
class Session {
  readonly #terminal;
  readonly #ended: Promise<unknown>;
  #began = performance.now();
  #output = '';
  #onOutput = (): void => {};

  constructor(words: string[]) {
    const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', TILETURN_HOME: scratchFolder() };
    this.#terminal = spawn(process.execPath, words, { cols: 80, rows: 24, env });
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

  /** The milliseconds from the start, or from the last key, until some text is drawn. */
  async until(expected: RegExp): Promise<number> {
    const shown = new Promise<number>((resolve) => {
      this.#onOutput = () => {
        if (expected.test(stripVTControlCharacters(this.#output)))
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

function firstFrame(words: string[], expected: RegExp) {
  return async () => {
    const session = new Session(words);
    const overriddenDuration = await session.until(expected);
    await session.close();
    return { overriddenDuration };
  };
}

function letterFor(input: Input): string {
  return KEYS[input].find((key) => key.length === 1)!;
}

export async function* terminal(seed: string): AsyncIterable<Row> {
  const { menu, play, ink } = await medians(
    {
      menu: firstFrame([COMMAND], /Prison Escape/),
      play: firstFrame([COMMAND, 'play', 'prison', '30'], /Moves/),
      ink: firstFrame([ONE_LINE_INK], /Moves/),
    },
    { iterations: 20 },
  );
  yield lag('First frame of the menu', menu, ['one line of Ink', ink], 1.25);
  yield lag('First frame of a level', play, ['one line of Ink', ink], 1.25);

  for (const game of ['mario', 'prison']) {
    const firstHint = async (): Promise<{ overriddenDuration: number }> => {
      const session = new Session([COMMAND, 'play', game, '30']);
      await session.until(/Moves/);
      await sleep(1000);
      session.press(KEYS.hint[0]!);
      const overriddenDuration = await session.until(/Hint:/);
      await session.close();
      return { overriddenDuration };
    };
    yield lag(
      `Key to first hint, terminal, ${game} 30`,
      (await medians({ firstHint })).firstHint,
      FRAME,
      1,
    );
  }

  yield* keyToFrame('terminal', seed, async (game, files, inputs) => {
    const session = new Session([COMMAND, 'play', game.id, ...saveLevel(game, files)]);
    await session.until(/Par \d/);
    const times: number[] = [];
    for (const input of inputs) {
      await sleep(KEY_INTERVAL);
      session.press(letterFor(input));
      times.push(await session.until(new RegExp(`Moves ${times.length + 1}\\b`)));
    }
    await session.close();
    return times;
  });
}
