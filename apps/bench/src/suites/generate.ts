import assert from 'node:assert/strict';
import { DIFFICULTIES, replay } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import { median } from '../measure.ts';
import { FRAME, lag, type Row } from '../report.ts';

const SEEDS = 61;

/** Each level is made once and then checked, so each is timed once. */
export async function* generate(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const search = await game.search();
    const times: number[] = [];
    const gradeTimes: number[] = [];
    let offGrade = 0;
    for (const difficulty of DIFFICULTIES) {
      const levels = Array.from({ length: SEEDS }, (_, index) => {
        const [level, time] = timed(() =>
          search.generate({ seed: `${seed}-${index}`, difficulty }),
        );
        const start = game.load(...level.files);
        const [shortest, rich] = [search.solve(start), search.solve(start, { allCoins: true })];
        assert(shortest.result === 'solved' && rich.result === 'solved');
        assert.equal(shortest.moves.length, level.par);
        assert.equal(game.status(replay(game, start, shortest.moves).state), 'won');
        assert.deepEqual(search.analyse(start).idle, []);
        const [grade, gradeTime] = timed(() => search.grade(start, shortest.moves));
        // A search that spends its budget gives the nearest level that it saw.
        if (grade.difficulty !== difficulty) offGrade++;
        times.push(time);
        gradeTimes.push(gradeTime);
        return { ...level, time };
      });

      const par = median(levels.map((level) => level.par));
      const ideas = new Set(levels.map(({ idea }) => idea.name)).size;
      const what = `${game.id} ${difficulty}: median of ${SEEDS} levels, par ${par}, ${ideas} ideas`;
      yield lag(what, median(levels.map(({ time }) => time)), ['allowed', 300], 1);
    }
    yield lag(
      `${game.id}: slowest of ${times.length} levels, ${offGrade} of another difficulty than asked`,
      Math.max(...times),
      ['allowed', 3000],
      1,
    );
    yield lag(`${game.id}: grading one of them, median`, median(gradeTimes), FRAME, 1);
  }
}

function timed<T>(run: () => T): [result: T, milliseconds: number] {
  const began = performance.now();
  const result = run();
  return [result, performance.now() - began];
}
