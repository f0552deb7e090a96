import { readFileSync } from 'node:fs';
import { Effort } from '@tileturn/core';
import { shortestByExhaustion } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { key, load, MOVES, score, solve, status, step } from '../src/index.ts';
import { refine } from '../src/solver/refine.ts';
import { coinsOf } from '../src/solver/solve.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);
const sample = (name) =>
  load(readFileSync(new URL(`samples/${name}.txt`, import.meta.url), 'utf8'));

const shortestWith = (start, coins) =>
  shortestByExhaustion(start, {
    next: (state) => MOVES.map((move) => step(state, move)),
    isWin: (state) => status(state) === 'won' && score(state) >= coins,
    keyOf: key,
  });

// A* settles nearly all levels that are small enough to exhaust, so refining is also asked alone.
const refineAlone = (state, { allCoins, mostCoins }) =>
  refine(
    state,
    { coins: allCoins || mostCoins ? coinsOf(state.level) : [], needsAll: !mostCoins },
    new Effort({}, Infinity),
  );

test.each([{}, { allCoins: true }, { mostCoins: true }])(
  'agrees with exhaustive search from mid-game, with %j',
  (options) => {
    const results = new Set();
    fc.assert(
      fc.property(levels, moves(8), (level, opening) => {
        const start = play(load(level), opening);
        let coins = options.allCoins ? level.split('$').length - 1 : 0;
        while (options.mostCoins && shortestWith(start, coins + 1) !== null) coins++;
        const shortest = shortestWith(start, coins);
        for (const solution of [solve(start, options), refineAlone(start, options)]) {
          results.add(solution.result);
          if (shortest === null) expect(solution).toEqual({ result: 'unsolvable' });
          else {
            const end = play(start, solution.moves);
            expect([solution.moves.length, status(end)]).toEqual([shortest, 'won']);
            expect(score(end)).toBeGreaterThanOrEqual(coins);
          }
        }
      }),
      { seed: 1, numRuns: 1200 },
    );
    expect(results).toEqual(new Set(['solved', 'unsolvable']));
  },
);

describe('a level with 38 coins', () => {
  const start = sample('many-coins');

  test('has an all-coins par of 142', () => {
    const { moves } = solve(start, { allCoins: true });
    const end = play(start, moves);
    expect([moves.length, status(end), score(end)]).toEqual([142, 'won', 38]);
  });

  test('still gives the best win found when the budget ends', () => {
    const { result, best } = solve(start, { allCoins: true, maxStates: 40_000 });
    const end = play(start, best);
    expect([result, status(end), score(end)]).toEqual(['gave-up', 'won', 38]);
  });
});

test('proves that a goal cannot be had whose step must be taken on the way', () => {
  const state = play(sample('hopeless'), 'rrrrrrrrrr');
  expect(solve(state, { maxStates: 50_000 })).toEqual({ result: 'unsolvable' });
});

test('reports progress on a long search only', () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress);
  solve(sample('hopeless'), { onProgress });
  expect(reports).toEqual([]);
  solve(load(`${' '.repeat(260_000)}I\n${'#'.repeat(260_001)}`), {
    onProgress,
    maxStates: 300_000,
  });
  expect(reports).toEqual([{ states: 250_000, maxStates: 300_000 }]);
});

test('returns to the checkpoint when that is the way', () => {
  const far = play(load(['     ^*I', '########'].join('\n')), 'llllll');
  expect(solve(far)).toEqual({ result: 'solved', moves: 'nrr' });
});

test('walks 10,000 columns past 1,000 monsters with hardly a state to spare', () => {
  const start = load(`${'     @    '.repeat(1000).slice(0, -1)}I\n${'#'.repeat(10_000)}`);
  const solution = solve(start, { maxStates: 25_000 });
  expect(solution.moves).toHaveLength(9999 + 1000);
  expect(status(play(start, solution.moves))).toBe('won');
});

test('is not slowed by which of many idle monsters to spare', () => {
  // Each first monster can be spared. Each pair at the end costs an attack that the bounds miss.
  const rows = [' #  #   ', ' #@ #   '].map((row) => row.repeat(400));
  const start = load(`\n${rows[0]} #\n${rows[1]} #@ @ #@ @ #@ @ #@ @I\n${'#'.repeat(3221)}`);
  const solution = solve(start, { maxStates: 10_000 });
  expect(status(play(start, solution.moves))).toBe('won');
});

test('proves a goal sealed behind 40 optional monsters with no search', () => {
  const rows = [`${'    '.repeat(40)}  ###`, `${'  @ '.repeat(40)}  #I#`, '#'.repeat(165)];
  expect(solve(load(`\n${rows.join('\n')}`), { maxStates: 0 })).toEqual({ result: 'unsolvable' });
});

test('gives up when its budget is spent', () => {
  expect(solve(load('         I\n##########'), { maxStates: 3 })).toEqual({ result: 'gave-up' });
});

test('refuses a copy of a state', () => {
  expect(() => solve(JSON.parse(JSON.stringify(load(' I\n##'))))).toThrow(TypeError);
});
