// No gridworld in C is run here: it would need a compiler, and would play other rules. The baseline
// is our own bare `step`, which makes no observation, on the same levels and actions.

import * as mario from '@tileturn/engine-mario';
import { createEnv as marioEnv, type EnvOptions } from '@tileturn/engine-mario/env';
import { campaign as marioCampaign } from '@tileturn/engine-mario/levels';
import * as prison from '@tileturn/engine-prison';
import { createEnv as prisonEnv } from '@tileturn/engine-prison/env';
import { campaign as prisonCampaign } from '@tileturn/engine-prison/levels';
import { hills, yard } from '../levels.ts';
import { median } from '../measure.ts';
import { MAX_TURNS, playMario, playPrison, randomActions } from '../random-play.ts';
import { lag, type Row } from '../report.ts';

const COUNT = 256;
const TURNS = COUNT * 2000;
const ROUNDS = 9;

interface Subject<State> {
  load(...files: string[]): State;
  render(state: State): string[];
  play(starts: State[], actions: Uint8Array): State;
  createEnv(options: EnvOptions): { step(actions: Uint8Array): void; state(game: number): State };
}

const MARIO: Subject<mario.State> = { ...mario, play: playMario, createEnv: marioEnv };
const PRISON: Subject<prison.State> = { ...prison, play: playPrison, createEnv: prisonEnv };

function timeOf(task: () => unknown): number {
  const began = performance.now();
  task();
  return performance.now() - began;
}

/** The time of one game's turn of random play, with its observation and resets. */
export async function* env(seed: string): AsyncIterable<Row> {
  // Each round has actions of its own, so that games keep coming to new positions.
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const actions = randomActions(`${seed}:${round}`, TURNS);
    const batchAt = (_: unknown, at: number): Uint8Array =>
      actions.subarray(at * COUNT, (at + 1) * COUNT);
    return { actions, batches: Array.from({ length: TURNS / COUNT }, batchAt) };
  });

  function* measure<State>(
    what: string,
    subject: Subject<State>,
    levels: readonly (readonly string[])[],
    target?: number,
  ): Iterable<Row> {
    const options = { levels, count: COUNT, maxTurns: MAX_TURNS, seed };
    const starts = levels.map((files) => subject.load(...files));
    const games = subject.createEnv({ ...options, view: 7 });
    gc!();
    const times = rounds.map(({ actions, batches }) => ({
      ours: timeOf(() => batches.forEach((batch) => games.step(batch))) / TURNS,
      step: timeOf(() => subject.play(starts, actions)) / TURNS,
    }));
    const step: [string, number] = ['bare `step`', median(times.map((each) => each.step))];
    yield lag(`\`./env\`, 7×7, ${what}`, median(times.map((each) => each.ours)), step, target);
    yield lag('The same, cold: the first 512,000 turns', times[0]!.ours, [
      'bare `step`',
      times[0]!.step,
    ]);
    if (levels.length > 1) return;

    const whole = subject.createEnv(options);
    const wholeTimes = rounds[0]!.batches
      .slice(0, 150)
      .map((batch) => timeOf(() => whole.step(batch)));
    const states = Array.from({ length: COUNT }, (_, game) => whole.state(game));
    const renderTimes = rounds.map(() =>
      timeOf(() => states.forEach((state) => subject.render(state))),
    );
    yield lag('The same, whole board', median(wholeTimes) / COUNT, [
      '`render`',
      median(renderTimes) / COUNT,
    ]);
  }

  const thousand = (make: (seed: string) => string[]): string[][] =>
    Array.from({ length: 1000 }, (_, index) => make(`${seed}:${index}`));

  yield* measure('mario, 40 columns', MARIO, [hills(seed, 40)], 0.5);
  yield* measure('mario, 10,000 columns', MARIO, [hills(seed, 10_000)], 0.5);
  yield* measure(
    'mario, the campaign',
    MARIO,
    marioCampaign.map(({ files }) => files),
    0.5,
  );
  yield* measure(
    'mario, 1,000 levels',
    MARIO,
    thousand((each) => hills(each, 40)),
  );
  yield* measure('prison, 12×16, 3 guards', PRISON, [yard(seed, 12, 16, 3)], 0.5);
  yield* measure('prison, 200×200, 100 guards', PRISON, [yard(seed, 200, 200, 100)], 0.5);
  yield* measure(
    'prison, the campaign',
    PRISON,
    prisonCampaign.map(({ files }) => files),
    0.5,
  );
  yield* measure(
    'prison, 1,000 levels',
    PRISON,
    thousand((each) => yard(each, 12, 16, 3)),
  );
}
