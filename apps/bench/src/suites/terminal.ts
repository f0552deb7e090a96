import { setTimeout as sleep } from 'node:timers/promises';
import type { Game, Input } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { KEYS } from '@tileturn/shell/play';
import { COMMAND, ONE_LINE_INK } from '../built.ts';
import { inputsFor, keyToFrame } from '../key-to-frame.ts';
import { median, medians } from '../measure.ts';
import { FRAME, lag, type Row } from '../report.ts';
import { saveLevel } from '../scratch.ts';
import { TerminalSession } from '../terminal-session.ts';

type Window = [columns: number, rows: number];

const WINDOWS: Window[] = [
  [80, 24],
  [120, 40],
];
const KEYS_A_LEVEL = 7;
const HINTS = 5;
/** Long enough for the next hint to be fetched. */
const PAUSE = 200;
/** A hint that has to be searched for should still come before a wait is felt. */
const UNNOTICED: [string, number] = ['a wait that is noticed', 100];

export async function* terminal(seed: string): AsyncIterable<Row> {
  yield* firstFrames();
  for (const game of GAMES) yield* hints(game);
  for (const window of WINDOWS) for (const game of GAMES) yield slowestLevel(game, window);
  yield* keyToFrame('terminal', seed, playFiles);
}

async function* firstFrames(): AsyncIterable<Row> {
  const firstFrame = (words: string[], expected: RegExp) => async () => {
    const session = new TerminalSession(words);
    const overriddenDuration = await session.until(expected);
    await session.close();
    return { overriddenDuration };
  };
  const { menu, play, ink, star } = await medians(
    {
      menu: firstFrame([COMMAND], /Prison Escape/),
      play: firstFrame([COMMAND, 'play', 'prison', '30'], /Moves/),
      ink: firstFrame([ONE_LINE_INK, 'Moves'], /Moves/),
      star: firstFrame([ONE_LINE_INK, 'Moves ★'], /Moves/),
    },
    { iterations: 7 },
  );
  yield lag('First frame of the menu', menu, ['one line of Ink', ink], 2);
  yield lag('First frame of a level', play, ['one line of Ink', ink], 2);
  // Ink compiles a pattern of every emoji when it first meets a character that is not ASCII.
  yield lag('The same', play, ['one line of Ink with a ★ in it', star]);
}

/** Restarting drops the hint. One asked for in the same breath cannot have been fetched. */
async function* hints(game: Game): AsyncIterable<Row> {
  const [restart, hint] = [KEYS.restart[0]!, KEYS.hint[0]!];
  const inputs = await inputsFor(game, campaign(game.id).at(-1)!.files, HINTS + 1);
  const session = new TerminalSession([COMMAND, 'play', game.id, String(campaign(game.id).length)]);
  await session.until(/Moves/);
  session.press(hint);
  const first = await session.until(/Hint/);

  const fetched: number[] = [];
  const searched: number[] = [];
  for (let turn = 1; turn <= HINTS; turn++) {
    const walk = restart + inputs.slice(0, turn).map(letterFor).join('');
    await sleep(PAUSE);
    session.press(walk);
    await sleep(PAUSE);
    session.press(hint);
    fetched.push(await session.until(/Hint|lost/));
    await sleep(PAUSE);
    session.press(walk + letterFor(inputs[turn]!) + hint);
    searched.push(await session.until(/Hint|lost/));
  }
  await session.close();
  const what = `Key to hint, terminal, last ${game.id} level`;
  yield lag(`${what}, fetched during a pause`, median(fetched), FRAME, 1);
  yield lag('The same, not fetched beforehand', median(searched), UNNOTICED, 1);
  yield lag('The same at the first frame, with no worker started', first, UNNOTICED);
}

async function slowestLevel(game: Game, window: Window): Promise<Row> {
  const session = new TerminalSession([COMMAND, 'play', game.id], window);
  await session.until(/par/);
  let slowest = { number: 0, time: 0 };
  for (const { number, files } of campaign(game.id)) {
    // The first level is played through, as its first few keys run code that is not yet optimised.
    const inputs = await inputsFor(game, files, number === 1 ? Infinity : KEYS_A_LEVEL);
    session.press(number === 1 ? '\r' : 'qs\r');
    await session.until(/Moves 0/);
    const time = median(await timeKeys(session, inputs));
    if (time > slowest.time) slowest = { number, time };
  }
  await session.close();
  const what = `Key to frame at ${window.join('×')}, the slowest ${game.id} level (${slowest.number})`;
  return lag(what, slowest.time, FRAME, 1);
}

async function playFiles(game: Game, files: string[], inputs: Input[]): Promise<number[]> {
  const session = new TerminalSession([COMMAND, 'play', game.id, ...saveLevel(game, files)]);
  await session.until(/Par [^.]/);
  const times = await timeKeys(session, inputs);
  await session.close();
  return times;
}

async function timeKeys(session: TerminalSession, inputs: readonly Input[]): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) {
    await sleep(5);
    session.press(letterFor(input));
    times.push(await session.until(new RegExp(`Moves ${times.length + 1}\\b`)));
  }
  return times;
}

function letterFor(input: Input): string {
  return KEYS[input].find((key) => key.length === 1)!;
}
