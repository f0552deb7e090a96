import assert from 'node:assert/strict';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';
import { hills, yard } from '../levels.ts';
import { divided, medians } from '../measure.ts';
import { walkInPuzzleScript } from '../peers/walkers.ts';
import { MAX_TURNS, playMario, playPrison, randomActions } from '../random-play.ts';
import { lag, lead, type Row } from '../report.ts';

const PEER_TURNS = 501;
const WARM_TURNS = 100_000;
const BRIEFLY = { time: 250 };

interface Engine<State> {
  load(...files: string[]): State;
  key(state: State): string;
  render(state: State): string[];
  save(state: State): string;
  restore(text: string): State;
}

/** The time of a turn of random play, and of what a bot does with a state besides. */
export async function* step(seed: string): AsyncIterable<Row> {
  const walk = async (): Promise<void> => assert.equal(await walkInPuzzleScript(PEER_TURNS), 2);
  const peer = divided(await medians({ 'puzzlescript, an empty room': walk }), PEER_TURNS);
  const actions = randomActions(seed, WARM_TURNS);

  async function* measure<State>(
    what: string,
    engine: Engine<State>,
    play: (starts: State[], actions: Uint8Array) => State,
    files: string[],
  ): AsyncIterable<Row> {
    const start = engine.load(...files);
    const { warm } = await medians({ warm: () => play([start], actions) }, BRIEFLY);
    const ours = warm / WARM_TURNS;
    yield lead(`\`step\`, ${what}, warm: the level has been played before`, { ours, ...peer }, 100);

    const { cold } = await medians(
      {
        cold() {
          const fresh = engine.load(...files);
          const began = performance.now();
          play([fresh], actions.subarray(0, MAX_TURNS));
          return { overriddenDuration: performance.now() - began };
        },
      },
      { iterations: 20, time: 0 },
    );
    const first = `the first ${MAX_TURNS} turns after \`load\``;
    yield lead(`\`step\`, ${what}, cold: ${first}`, { ours: cold / MAX_TURNS, ...peer });

    const states = Array.from({ length: 100 }, (_, turns) =>
      play([start], actions.subarray(0, turns)),
    );
    const last = states.at(-1)!;
    const text = engine.save(last);
    assert.deepEqual(engine.render(engine.restore(text)), engine.render(last));
    const times = await medians(
      {
        key: () => new Set(states.map(engine.key)),
        save: () => engine.save(last),
        restore: () => engine.restore(text),
        load: () => engine.load(...files),
      },
      BRIEFLY,
    );
    yield lag(`\`key\` into a \`Set\`, ${what}`, times.key / states.length, ['`step`', ours]);
    yield lag(`\`save\`, ${what}`, times.save, ['`load`', times.load]);
    yield lag(`\`restore\`, ${what}`, times.restore, ['`load`', times.load]);
  }

  // The levels were solved as they were made, but `load` starts afresh from their text.
  yield* measure('mario, 40 columns', mario, playMario, hills(seed, 40));
  yield* measure('mario, 10,000 columns', mario, playMario, hills(seed, 10_000));
  yield* measure('prison, 12×16, 3 guards', prison, playPrison, yard(seed, 12, 16, 3));
  yield* measure('prison, 200×200, 100 guards', prison, playPrison, yard(seed, 200, 200, 100));
}
