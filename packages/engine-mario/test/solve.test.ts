import { shortestByExhaustion } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../src/game.ts';
import { load, render, score, solve, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);

test.each([false, true])(
  'agrees with exhaustive search from mid-game (all coins: %s)',
  (allCoins) => {
    const results = new Set();
    fc.assert(
      fc.property(levels, moves(8), (level, opening) => {
        const start = play(load(level), opening);
        const coins = allCoins ? level.split('$').length - 1 : 0;
        const isWin = (state) => status(state) === 'won' && score(state) >= coins;
        const shortest = shortestByExhaustion(start, {
          next: (state) => [...'rlan'].map((move) => step(state, move)),
          isWin,
          keyOf: (state) => `${status(state)}${render(state)}${render(step(state, 'n'))}`,
        });
        const solution = solve(start, { allCoins });
        results.add(solution.result);
        if (shortest === null) return void expect(solution).toEqual({ result: 'unsolvable' });
        expect(solution.moves).toHaveLength(shortest);
        expect(isWin(play(start, solution.moves))).toBe(true);
      }),
      { seed: 1, numRuns: 1500 },
    );
    expect(results).toEqual(new Set(['solved', 'unsolvable']));
  },
);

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

test('finds the coins that no win can hold', async () => {
  const { lostCoins } = await game.search();
  expect(lostCoins(load('  $\n $ I$\n#####'))).toEqual([
    { x: 2, y: 0 },
    { x: 4, y: 1 },
  ]);
});
