import assert from 'node:assert/strict';
import { DIFFICULTIES, replay } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { median } from '../measure.ts';
import { duration, lag, type Row } from '../report.ts';

const SEEDS = 1000;

/** Each level is made once and then checked, so each is timed once. */
export async function* generate(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const search = await game.search();
    let easier = { par: 0, traps: -1 };
    for (const difficulty of DIFFICULTIES) {
      const levels = Array.from({ length: SEEDS }, (_, index) => {
        const began = performance.now();
        const { files, par } = search.generate({ seed: `${seed}-${index}`, difficulty });
        const time = performance.now() - began;

        const start = game.load(...files);
        const [shortest, rich] = [search.solve(start), search.solve(start, { allCoins: true })];
        assert(shortest.result === 'solved' && rich.result === 'solved');
        assert.equal(shortest.moves.length, par);
        assert.equal(game.status(replay(game, start, shortest.moves).state), 'won');
        const grade = search.grade(start, shortest.moves);
        assert.equal(grade.difficulty, difficulty);
        assert(difficulty === 1 || !grade.naiveWins);
        return { time, par, traps: grade.trapShare };
      });

      const times = levels.map(({ time }) => time);
      const par = median(levels.map((level) => level.par));
      const traps = median(levels.map((level) => level.traps));
      assert(par > easier.par && traps > easier.traps, 'each grade is harder than the one before');
      easier = { par, traps };
      const what = `${game.id} ${difficulty}: median par ${par}, ${Math.round(100 * traps)}% traps, slowest ${duration(Math.max(...times))}`;
      yield lag(what, median(times), ['allowed', 100], 1);
    }
  }
}
