import assert from 'node:assert/strict';
import { replay } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { runJob } from '@tileturn/shell/jobs';
import { drawnLevels } from '../families/index.ts';
import { lag, type Row } from '../report.ts';
import { Tally } from '../tally.ts';

/** Enough to tell one give-up in 1,000 from one in 2,000. */
const LEVELS = 10_000;

/** What a level maker waits for. Each level is loaded afresh and searched once. */
export async function* drawn(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const search = await game.search();
    const levels = drawnLevels(game, seed, LEVELS);
    for (const allCoins of game.coins ? [false, true] : [false]) {
      const tally = new Tally();
      for (const files of levels) {
        const start = game.load(...files);
        const solution = await tally.time(() => search.solve(start, { allCoins }));
        if (solution.result !== 'solved') continue;
        const end = replay(game, start, solution.moves).state;
        assert.equal(game.status(end), 'won');
        if (allCoins) assert.equal(game.coins!(end).held, game.coins!(end).total);
      }
      yield* tally.rows(`Solve a drawn ${game.id} level${allCoins ? ' with every coin' : ''}`);
    }

    const waits: number[] = [];
    for (const { files } of campaign(game.id).slice(-5))
      waits.push(await firstOffer(game.id, files));
    const what = `First suggestion, slowest of the last ${waits.length} ${game.id} campaign levels`;
    yield lag(what, Math.max(...waits), ['limit', 1000], 1);
  }
}

/** The time until there is something to show, if only that nothing was found. */
async function firstOffer(game: string, files: readonly string[]): Promise<number> {
  const began = performance.now();
  let first: number | undefined;
  await runJob({ kind: 'suggest', game, files, aim: 'harder' }, undefined, () => {
    first ??= performance.now();
  });
  return (first ?? performance.now()) - began;
}
