import { shortestByExhaustion } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guards, load, player, solve, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);

/** Every patrol of `levels` has a length that divides this. */
const ROUND = 12;

test('agrees with exhaustive search from mid-game', () => {
  const results = new Set();
  fc.assert(
    fc.property(levels, moves(4), (files, opening) => {
      const start = play(load(...files), opening);
      const shortest = shortestByExhaustion([start, 0], {
        next: ([state, tick]) => [...'UDLR'].map((move) => [step(state, move), (tick + 1) % ROUND]),
        isWin: ([state]) => status(state) === 'won',
        keyOf: ([state, tick]) =>
          JSON.stringify([tick, status(state), player(state), guards(state)]),
      });
      const solution = solve(start);
      results.add(solution.result);
      if (shortest === null) return void expect(solution).toEqual({ result: 'unsolvable' });
      expect(solution.moves).toHaveLength(shortest);
      expect(status(play(start, solution.moves))).toBe('won');
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(results).toEqual(new Set(['solved', 'unsolvable']));
});

test('waits as long as it takes', () => {
  const start = load('P    E\n## ###\n## ###', `1 2 1 ${'L'.repeat(700)}D${'L'.repeat(9)}U`);
  const solution = solve(start);
  expect(solution.moves).toHaveLength(705);
  expect(status(play(start, solution.moves))).toBe('won');
});

test('crosses a 200 by 200 prison with 100 guards', () => {
  const rows = Array.from({ length: 200 }, () => ' '.repeat(200));
  rows[0] = 'P'.padEnd(200);
  rows[199] = 'E'.padStart(200);
  const orders = Array.from({ length: 100 }, (_, index) => {
    const beat = 2 + (index % 9);
    return `${8 + 20 * Math.floor(index / 10)} ${5 + 20 * (index % 10)} 4 ${'R'.repeat(beat)}${'L'.repeat(beat)}`;
  });
  const start = load(rows.join('\n'), orders.join('\n'));
  const solution = solve(start);
  expect(solution.moves).toHaveLength(398);
  expect(status(play(start, solution.moves))).toBe('won');
});

test.each([
  ['walls', '#E#', ''],
  ['a guard that never moves', ' E ', '0 0 1'],
])('proves an exit sealed by %s with no search, among 13 coprime patrols', (_, corner, sentry) => {
  const lengths = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
  const orders = lengths.map((length, index) => `${2 + index} 20 1 R${'L'.repeat(length - 1)}`);
  const map = `${corner.padEnd(30)}\n###${'\n '.repeat(20)}\nP`;
  expect(solve(load(map, [sentry, ...orders].join('\n')), { maxStates: 0 })).toEqual({
    result: 'unsolvable',
  });
});

test('spends no budget on the ranges of guards that never move', () => {
  const map = `${'P'.padEnd(300)}${'\n '.repeat(298)}\n${'E'.padStart(300)}`;
  const orders = Array.from({ length: 100 }, (_, index) => `${200 + index} 1 150`);
  expect(solve(load(map, orders.join('\n')), { maxStates: 1_000_000 }).moves).toHaveLength(598);
});

test('gives up when its budget is spent', () => {
  expect(solve(load('P        E', ''), { maxStates: 3 })).toEqual({ result: 'gave-up' });
});
