import assert from 'node:assert/strict';
import { Random, replay } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/campaigns';
import { runJob } from '@tileturn/shell/jobs';
import { median } from '../measure.ts';
import { FRAME, lag, type Row } from '../report.ts';

const POSITIONS = 20;

/** The whole job, from level text to answer, at positions on and off the way, hopeless ones too. */
export async function* hint(seed: string): AsyncIterable<Row> {
  const random = new Random(seed);
  for (const game of GAMES) {
    const times: number[] = [];
    for (const { files } of campaign(game.id)) {
      const start = game.load(...files);
      const best = await runJob({ kind: 'best', game: game.id, files });
      assert(best.result === 'solved');
      for (let position = 0; position < POSITIONS; position++) {
        const astray = Array.from({ length: random.between(0, 12) }, () =>
          random.pick(Object.keys(game.moves)),
        );
        const moves: string =
          best.moves.slice(0, random.between(0, best.moves.length - 1)) + astray.join('');
        const began = performance.now();
        const answer = await runJob({ kind: 'hint', game: game.id, files, moves });
        times.push(performance.now() - began);
        if (answer.result === 'solved')
          assert.equal(game.status(replay(game, start, moves + answer.moves).state), 'won');
        else assert(answer.result === 'unsolvable' && answer.lastWinnable !== undefined);
      }
    }
    yield lag(
      `Hint, ${game.id} campaign, median of ${times.length} positions`,
      median(times),
      FRAME,
      1,
    );
    yield lag('The slowest of them', Math.max(...times), FRAME, 1);
  }
}
