import { testEnv, testStates } from '@tileturn/core/testing/engine-contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as env from '../src/env/index.ts';
import * as engine from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const { danger, exit, guards, guardsAfter, key, load, player, render, status, step } = engine;
const { CELLS, DANGER } = env;
const play = (state, text) => [...text].reduce(step, state);
const hits = (all, row, col) =>
  all.some((guard) => Math.abs(guard.row - row) + Math.abs(guard.col - col) <= guard.range);

testStates({
  engine,
  levels,
  moves,
  positionAt: (col, row) => ({ row, col }),
  sample: {
    url: new URL('samples/state-1.json', import.meta.url),
    board: [' P E', '    ', '  G '],
    win: 'RR',
  },
});

/** Guards that are far off and hit far, and some that drift and block each other. */
const yards = fc
  .tuple(fc.integer({ min: 14, max: 17 }), fc.integer({ min: 30, max: 33 }), fc.nat(12))
  .map(([row, col, reach]) => {
    const rows = Array.from({ length: 22 }, () => Array(40).fill(' '));
    [rows[row][col], rows[19][35], rows[16][29]] = 'PE#';
    const far = `2 3 ${reach === 12 ? 1e14 : 30 + reach} DDUR`;
    return [
      rows.map((cells) => cells.join('')).join('\n'),
      `12 27 2 RRRRRRRLLLLLL\n12 30 1 LR\n20 33 1 UULDDR\n${far}`,
    ];
  });

const NAMES = { ' ': 'floor', '#': 'wall', P: 'player', E: 'exit', G: 'guard' };

function codesOf(state) {
  const [rows, now, next] = [render(state), guards(state), guardsAfter(state, 1)];
  return (x, y) =>
    CELLS[NAMES[rows[y]?.[x]] ?? 'outside'] +
    DANGER.now * hits(now, y, x) +
    DANGER.next * hits(next, y, x);
}

testEnv({
  engine,
  env,
  levels: fc.oneof(levels, levels, yards),
  focusOf: (state) => ({ x: player(state).col, y: player(state).row }),
  codesOf,
});

test.each([
  ['drawn beforehand', 1, undefined],
  ['on tracks that are kept', 300, undefined],
  ['walked turn by turn', 300, 1],
])('the guards of a long game are where step has them, when %s', (_, copies, cacheBytes) => {
  // The player is walled in, out of range. The first prison repeats soon, and the second late.
  const map = ['P#       E', '##        ', ...Array(5).fill(' '.repeat(10))].join('\n');
  const beat = (moves) => 'R'.repeat(moves) + 'L'.repeat(moves);
  const prisons = [
    [map, '3 3 1 RRL\n3 6 1 LR\n5 2 2 UDD'],
    [map, `3 2 1 ${beat(7)}\n4 2 1 ${beat(11)}\n5 2 1 ${beat(13)}`],
  ];
  const levels = Array(copies).fill(prisons).flat();
  const games = env.createEnv({ levels, count: 2, view: 7, cacheBytes });
  games.reset(1, { levels: [0, 1] });
  let states = prisons.map((files) => load(...files));
  for (let turn = 0; turn < 2100; turn++) {
    games.step([0, 0]);
    states = states.map((state) => step(state, 'U'));
    const expected = states
      .map(codesOf)
      .flatMap((codeAt) =>
        Array.from({ length: 49 }, (_, at) => codeAt((at % 7) - 3, Math.floor(at / 7) - 3)),
      );
    expect(games.observations.join()).toBe(expected.join());
  }
});

test('guards and danger at a later turn are those that play then meets', () => {
  fc.assert(
    fc.property(levels, moves(30), (files, text) => {
      const start = load(...files);
      const cells = files[0]
        .split('\n')
        .flatMap((line, row) =>
          [...line].flatMap((tile, col) => (tile === '#' ? [] : { row, col })),
        );
      for (let state = start, turn = 0; turn < text.length && status(state) === 'playing'; turn++) {
        const expected = cells.filter(({ row, col }) => hits(guards(state), row, col));
        expect(guardsAfter(start, turn)).toEqual(guards(state));
        expect([danger(state), danger(start, turn)]).toEqual([expected, expected]);
        state = step(state, text[turn]);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('guards can be foreseen further than anyone could play', () => {
  // Patrols of 2p moves, for primes p, together repeat only after some 10^21 turns.
  const primes = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59];
  const start = load(
    ['P E', '', '', ...primes.map(() => ' '.repeat(60))].join('\n'),
    primes.map((p, index) => `${index + 3} 0 1 ${'R'.repeat(p)}${'L'.repeat(p)}`).join('\n'),
  );
  const turns = 1e12 + 1;
  expect(guardsAfter(start, turns).map(({ col }) => col)).toEqual(
    primes.map((p) => p - Math.abs(p - (turns % (2 * p)))),
  );
  for (const wrong of [-1, 0.5, Infinity, undefined])
    expect(() => guardsAfter(start, wrong)).toThrow(RangeError);
});

test('a key repeats with the patrols, once they have stopped drifting', () => {
  const start = load('P  E\n\n\n    ', '3 0 1 R R L');
  const keys = Array.from({ length: 12 }, (_, turns) => key(play(start, 'U'.repeat(turns))));
  expect(new Set(keys).size).toBe(8);
  expect(keys[11]).toBe(keys[8]);
  expect(exit(start)).toEqual({ row: 0, col: 3 });
});
