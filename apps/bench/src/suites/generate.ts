import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { DIFFICULTIES, grouped, replay, type Game } from '@tileturn/core';
import { GAMES } from '@tileturn/shell';
import type { SetLevel } from '@tileturn/shell/generate';
import { COMMAND } from '../built.ts';
import { median } from '../measure.ts';
import { figure, FRAME, lag, lead, type Row } from '../report.ts';

const SEEDS = 61;
/** For each core: how many levels the sets have. */
const QUICK_LEVELS = 10_000;
const FULL_LEVELS = 20;
/** So many levels of a set are solved again. */
const CHECKED = 500;

/** Each level is made once and then checked, so each is timed once. */
export async function* generate(seed: string): AsyncIterable<Row> {
  for (const game of GAMES) {
    const search = await game.search();
    const times: number[] = [];
    const gradeTimes: number[] = [];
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
        assert.equal(grade.difficulty, difficulty);
        times.push(time);
        gradeTimes.push(gradeTime);
        return { ...level, time };
      });

      const par = median(levels.map((level) => level.par));
      const ideas = new Set(levels.map(({ idea }) => idea.name)).size;
      const what = `${game.id} ${difficulty}: median of ${SEEDS} levels, par ${par}, ${ideas} ideas`;
      yield lag(what, median(levels.map(({ time }) => time)), ['allowed', 350], 1);
    }
    yield lag(
      `${game.id}: slowest of ${times.length} levels`,
      Math.max(...times),
      ['allowed', 3000],
      1,
    );
    yield lag(`${game.id}: grading one of them, median`, median(gradeTimes), FRAME, 1);
    yield* levelSets(game, seed);
  }
}

/** The whole command, from start to exit, on every core. */
async function* levelSets(game: Game, seed: string): AsyncIterable<Row> {
  const search = await game.search();
  const cores = availableParallelism();

  /** Gives the milliseconds that a core takes for a level. */
  function pace(perCore: number, ...options: string[]): number {
    const count = perCore * cores;
    const words = [
      'generate',
      game.id,
      '--jsonl',
      '--count',
      `${count}`,
      '--seed',
      seed,
      ...options,
    ];
    const [{ stdout }, time] = timed(() =>
      spawnSync(process.execPath, [COMMAND, ...words], { encoding: 'utf8', maxBuffer: Infinity }),
    );
    const levels = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as SetLevel);
    assert.equal(new Set(levels.map(({ id }) => id)).size, count);
    for (const { files, par, moves } of levels.slice(-CHECKED)) {
      const start = game.load(...files);
      const shortest = search.solve(start);
      assert(shortest.result === 'solved' && shortest.moves.length === par);
      assert.equal(game.status(replay(game, start, moves).state), 'won');
    }
    return time / perCore;
  }

  const quick = pace(QUICK_LEVELS, '--quick');
  yield {
    what: `${game.id}: \`generate --jsonl --quick\`, ${grouped(QUICK_LEVELS)} levels on each of ${cores} cores`,
    ours: `${figure(1000 / quick)} a second a core`,
    baseline: '1,000 a second',
    ratio: 1 / quick,
    target: { atLeast: 1 },
  };
  yield lead(`${game.id}: a quick level of a set`, {
    ours: quick,
    'difficulty 3': pace(FULL_LEVELS),
  });
}

function timed<T>(run: () => T): [result: T, milliseconds: number] {
  const began = performance.now();
  const result = run();
  return [result, performance.now() - began];
}
