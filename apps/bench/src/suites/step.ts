import assert from 'node:assert/strict';
import * as mario from '@tileturn/engine-mario';
import * as prison from '@tileturn/engine-prison';
import { hills, yard } from '../levels.ts';
import { divided, medians } from '../measure.ts';
import { WALKERS } from '../peers/walkers.ts';
import { lead, type Row } from '../report.ts';

const PEER_TURNS = 501;
const OUR_TURNS = 100_000;

/** The time of a turn, as whole games are played from start to win. */
export async function* step(seed: string): AsyncIterable<Row> {
  const walks = Object.entries(WALKERS).map(
    ([name, walk]) => [name, async () => assert.equal(await walk(PEER_TURNS), 2)] as const,
  );
  const peers = divided(await medians(Object.fromEntries(walks)), PEER_TURNS);

  // Each game has a loop of its own, as a bot would: a shared one would hide `step` from the optimiser.
  function playMario(start: mario.State, moves: string): void {
    let state = start;
    for (let turn = 0; turn < moves.length; turn++) state = mario.step(state, moves[turn]!);
    assert(mario.status(state) === 'won');
  }
  function playPrison(start: prison.State, moves: string): void {
    let state = start;
    for (let turn = 0; turn < moves.length; turn++) state = prison.step(state, moves[turn]!);
    assert(prison.status(state) === 'won');
  }

  async function race<State>(
    what: string,
    start: State,
    solution: mario.Solution,
    play: (start: State, moves: string) => void,
  ): Promise<Row> {
    assert(solution.result === 'solved');
    const games = Math.ceil(OUR_TURNS / solution.moves.length);
    const times = await medians({
      ours() {
        for (let game = 0; game < games; game++) play(start, solution.moves);
      },
    });
    return lead(
      `\`step\`, ${what}`,
      { ...divided(times, games * solution.moves.length), ...peers },
      300,
    );
  }

  for (const width of [40, 10_000]) {
    const start = mario.load(...hills(seed, width));
    yield race(`mario, ${width} columns`, start, mario.solve(start), playMario);
  }
  for (const [height, width, guards] of [
    [12, 16, 3],
    [200, 200, 100],
  ] as const) {
    const start = prison.load(...yard(seed, height, width, guards));
    yield race(
      `prison, ${height}×${width}, ${guards} guards`,
      start,
      prison.solve(start),
      playPrison,
    );
  }
}
