// No gridworld in C is run here: it would need a compiler, and would play other rules. The baseline
// is our own bare `step`, which makes no observation, on the same levels and actions.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { grouped, type Solution } from '@tileturn/core';
import * as mario from '@tileturn/engine-mario';
import { createEnv as marioEnv, type EnvOptions } from '@tileturn/engine-mario/env';
import { campaign as marioCampaign } from '@tileturn/engine-mario/levels';
import * as prison from '@tileturn/engine-prison';
import { createEnv as prisonEnv } from '@tileturn/engine-prison/env';
import { campaign as prisonCampaign } from '@tileturn/engine-prison/levels';
import type { Env } from '@tileturn/core/env';
import { pythonEnv, pythonWith } from '@tileturn/python';
import { COMMAND } from '../built.ts';
import { hills, yard } from '../levels.ts';
import { median } from '../measure.ts';
import { MAX_TURNS, playMario, playPrison, randomActions } from '../random-play.ts';
import { figure, lag, lead, megabytes, type Row } from '../report.ts';
import { scratchFolder } from '../scratch.ts';

const COUNT = 1024;
const TURNS = COUNT * 500;
const ROUNDS = 9;
const SET_SIZE = 10_000;
const STEPS_IN_PYTHON = fileURLToPath(new URL('../python/steps.py', import.meta.url));

type Levels = readonly (readonly string[])[];

interface Subject<State> {
  readonly id: string;
  readonly campaign: Levels;
  /** The most that a turn may take on a large set, in bare `step`s. */
  readonly setTarget: number;
  large(seed: string): [name: string, files: string[]];
  load(...files: string[]): State;
  solve(state: State): Solution;
  generateQuick(options: { seed: string }): { files: readonly string[] };
  play(starts: State[], actions: Uint8Array): State;
  createEnv(options: EnvOptions): Env<State>;
}

const MARIO: Subject<mario.State> = {
  ...mario,
  id: 'mario',
  campaign: marioCampaign.map(({ files }) => files),
  setTarget: 1,
  large: (seed) => ['10,000 columns', hills(seed, 10_000)],
  play: playMario,
  createEnv: marioEnv,
};

const PRISON: Subject<prison.State> = {
  ...prison,
  id: 'prison',
  campaign: prisonCampaign.map(({ files }) => files),
  setTarget: 2,
  large: (seed) => ['200×200, 100 guards', yard(seed, 200, 200, 100)],
  play: playPrison,
  createEnv: prisonEnv,
};

/** The time of one game's turn of random play, with its observation and resets. */
export async function* env(seed: string): AsyncIterable<Row> {
  yield* rowsFor(MARIO, seed);
  yield* rowsFor(PRISON, seed);
}

function* rowsFor<State>(subject: Subject<State>, seed: string): Iterable<Row> {
  const { id, campaign, setTarget } = subject;
  const set = Array.from(
    { length: SET_SIZE },
    (_, index) => subject.generateQuick({ seed: `${seed}:${index}` }).files,
  );
  const many = `${id}, ${grouped(SET_SIZE)} levels`;
  const [largeName, large] = subject.large(seed);
  const cases: [string, EnvOptions, number?][] = [
    [`7×7, ${many}`, { levels: set, view: 7 }, setTarget],
    [`7×7, ${id}, the campaign`, { levels: campaign, view: 7 }, 0.6],
    [`7×7, ${id}, ${largeName}`, { levels: [large], view: 7 }],
    [`11×11, ${many}`, { levels: set, view: 11 }],
    [`whole board, ${many}`, { levels: set }],
  ];
  const turns = cases.map(([, options]) => timeTurns(subject, options, seed));
  for (const [index, [what, , target]] of cases.entries())
    yield lag(
      `\`./env\`, ${what}`,
      turns[index]!.ours,
      ['bare `step`', turns[index]!.step],
      target,
    );
  yield megabytes(`Memory of \`./env\`, ${many}`, memoryOf(subject, set), 256);
  yield oracleRow(subject, `${id}, the campaign, warm`, campaign, seed, 20);
  yield oracleRow(subject, many, set, seed);
  yield* pythonRows(id, set, turns[0]!.ours);
}

function timeOf(task: () => unknown): number {
  const began = performance.now();
  task();
  return performance.now() - began;
}

/** Each round has actions of its own, so that games keep coming to new positions. */
function timeTurns<State>(
  subject: Subject<State>,
  options: EnvOptions,
  seed: string,
): { ours: number; step: number } {
  const starts = options.levels.map((files) => subject.load(...files));
  const games = subject.createEnv({ ...options, count: COUNT, maxTurns: MAX_TURNS, seed });
  gc!();
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const actions = randomActions(`${seed}:${round}`, TURNS);
    const batches = Array.from({ length: TURNS / COUNT }, (_, at) =>
      actions.subarray(at * COUNT, (at + 1) * COUNT),
    );
    return {
      ours: timeOf(() => batches.forEach((batch) => games.step(batch))) / TURNS,
      step: timeOf(() => subject.play(starts, actions)) / TURNS,
    };
  });
  return {
    ours: median(times.map(({ ours }) => ours)),
    step: median(times.map(({ step }) => step)),
  };
}

/** What an environment holds after some play, besides the levels' text. */
function memoryOf<State>(subject: Subject<State>, levels: Levels): number {
  const inUse = (): number => {
    // Buffers are freed only in a second round.
    gc!();
    gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const games = subject.createEnv({ levels, count: COUNT, view: 7, maxTurns: MAX_TURNS });
  for (let turn = 0; turn < 1000; turn++) games.step(randomActions(`${turn}`, COUNT));
  const bytes = inUse() - before;
  assert.equal(games.count, COUNT);
  return bytes;
}

/** Both sides answer for the same positions of random play, and must agree. */
function oracleRow<State>(
  subject: Subject<State>,
  what: string,
  levels: Levels,
  seed: string,
  target?: number,
): Row {
  const count = 256;
  const games = subject.createEnv({ levels, count, view: 7, maxTurns: MAX_TURNS, seed });
  const times = Array.from({ length: 100 }, (_, turn) => {
    games.step(randomActions(`${seed}:${turn}`, count));
    const ours = timeOf(() => games.oracle());
    const states = Array.from({ length: count }, (_, game) => games.state(game));
    let solutions: Solution[] = [];
    const solve = timeOf(() => (solutions = states.map((state) => subject.solve(state))));
    const distances = solutions.map((each) => (each.result === 'solved' ? each.moves.length : -1));
    assert.deepEqual([...games.movesToWin], distances);
    return { ours, solve };
  });
  // The mean of the later half, so that each level that is new by then counts in full.
  const mean = (side: 'ours' | 'solve'): number =>
    times.slice(50).reduce((sum, each) => sum + each[side], 0) / 50 / count;
  return lead(`\`oracle\`, ${what}`, { ours: mean('ours'), '`solve`': mean('solve') }, target);
}

/** A row is left out, with a remark, if no Python has what it needs. */
function* pythonRows(id: string, levels: Levels, inProcess: number): Iterable<Row> {
  const path = join(scratchFolder(), 'set.jsonl');
  writeFileSync(path, levels.map((files) => JSON.stringify({ game: id, files })).join('\n'));
  const timeIn = (module: string, ...words: string[]): number | undefined => {
    const python = pythonWith(module);
    if (!python) return void console.error(`No Python has ${module}, so a row is left out.`);
    const options = { env: pythonEnv(COMMAND), encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync(python, [STEPS_IN_PYTHON, ...words], options);
    assert.equal(status, 0, stderr);
    return 1000 * Number(stdout.trim().split('\n').at(-1));
  };
  const rate = (time: number): string => `${figure(1e-3 / time)} million steps a second`;
  const many = `${id}, ${grouped(COUNT)} games on ${grouped(levels.length)} levels`;

  const vector = timeIn('gymnasium', 'vector', id, path);
  const quickest = vector ?? timeIn('numpy', 'numpy', id, path);
  if (quickest === undefined) return;
  const name = vector === undefined ? '`tileturn.Games`' : "Gymnasium's `make_vec`";
  yield lag(`Python, ${name}, ${many}`, quickest, ['`./env`', inProcess]);
  yield {
    what: 'The same, as a rate',
    ours: rate(quickest),
    baseline: '2 million',
    ratio: 1e-3 / quickest / 2,
    target: { atLeast: 1 },
  };
  const MiniGrid = timeIn('minigrid', 'minigrid');
  if (MiniGrid === undefined) return;
  yield lead('The same, beside an empty room', { ours: quickest, MiniGrid }, 170);
  const single = timeIn('gymnasium', 'single', id, path)!;
  yield lead(`Python, Gymnasium's \`make\`, ${id}, one game`, { ours: single, MiniGrid });
}
