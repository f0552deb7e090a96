import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, inspector, lostCoins } from '../src/search.ts';
import { key, load, MOVES, solve, status, step, tileAt } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);

/** Plays every string of `length` moves, merging those that end alike. */
function winsByBruteForce(start, length) {
  let layer = new Map([[key(start), { state: start, ways: 1 }]]);
  for (let turn = 0; turn < length; turn++) {
    const next = new Map();
    for (const { state, ways } of layer.values()) {
      for (const after of MOVES.map((move) => step(state, move))) {
        next.set(key(after), { state: after, ways: ways + (next.get(key(after))?.ways ?? 0) });
      }
    }
    layer = next;
  }
  return [...layer.values()].reduce(
    (sum, end) => sum + (status(end.state) === 'won') * end.ways,
    0,
  );
}

function everyWin(start) {
  const states = new Map([[key(start), start]]);
  for (const state of states.values()) {
    for (const next of MOVES.map((move) => step(state, move))) states.set(key(next), next);
  }
  return [...states.values()].filter((state) => status(state) === 'won');
}

const positionsOf = (text, tile) =>
  text
    .split('\n')
    .reverse()
    .flatMap((row, y) => [...row].flatMap((each, x) => (each === tile ? [{ x, y }] : [])))
    .sort((one, other) => one.x - other.x);

test('counts shortest wins and finds lost coins as brute force does, from mid-game', () => {
  const counts = new Set();
  fc.assert(
    fc.property(levels, moves(6), (level, opening) => {
      const state = play(load(level), opening);
      const { par, shortestWins, lostCoins = [] } = analyse(state);
      expect(shortestWins).toBe(par === null ? 0 : winsByBruteForce(state, par));
      counts.add(shortestWins);
      const wins = everyWin(state);
      expect(lostCoins).toEqual(
        positionsOf(level, '$').filter((at) =>
          [state, ...wins].every((s) => tileAt(s, at) === '$'),
        ),
      );
    }),
    { seed: 2, numRuns: 800 },
  );
  expect(counts.size).toBeGreaterThan(2);
});

test('a monster is idle when the level drawn without it has the same pars', () => {
  const pars = (text) =>
    [false, true].map((allCoins) => solve(load(text), { allCoins }).moves?.length);
  fc.assert(
    fc.property(levels, (level) => {
      const idle = positionsOf(level, '@').filter(({ x, y }) => {
        const rows = level.split('\n');
        const row = [...rows.at(-1 - y)].with(x, ' ').join('');
        return `${pars(rows.with(-1 - y, row).join('\n'))}` === `${pars(level)}`;
      });
      expect(analyse(load(level)).idle).toEqual(idle);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('describes a level in full', () => {
  expect(analyse(load('@ $\n $@I$\n#####'))).toEqual({
    result: 'solved',
    par: 4,
    allCoins: 'unsolvable',
    allCoinsPar: null,
    difficulty: 1,
    shortestWins: 1,
    idle: [{ x: 0, y: 2 }],
    lostCoins: [
      { x: 2, y: 2 },
      { x: 4, y: 1 },
    ],
  });
});

test('dying counts as a way back to the checkpoint', () => {
  const state = play(load('@     ^*I\n#########'), 'llllll');
  expect(analyse(state)).toMatchObject({ par: 3, shortestWins: 2 });
});

test('counts wins exactly up to 2^53, and as nearly as a number can past that', () => {
  // Each of these stretches can be crossed in two ways of one length.
  const stretch = ['       ', ' ##  # ', '   @ @#', ' @# ## ', '#######'];
  const chain = (count) =>
    load(stretch.map((row, y) => row.repeat(count) + ['', '', '', ' I', '##'][y]).join('\n'));
  const wins = (state) => inspector.countWins(state, solve(state).moves.length, {});
  expect(winsByBruteForce(chain(2), solve(chain(2)).moves.length)).toBe(4);
  expect([2, 52, 70].map(chain).map(wins)).toEqual([4, 2 ** 52, 2 ** 70]);
});

test('claims nothing when the budget ends', () => {
  expect(analyse(load('  @  $   I\n##########'), { maxStates: 2 })).toEqual({
    result: 'gave-up',
    par: null,
    allCoins: 'gave-up',
    allCoinsPar: null,
    difficulty: null,
    shortestWins: null,
    idle: [],
    lostCoins: [],
    undecided: 2,
  });
});

test('gives front ends lost coins and reach in the coordinates of a scene', () => {
  expect(lostCoins(load('  $\n $ I$\n#####'))).toEqual([
    { x: 2, y: 0 },
    { x: 4, y: 1 },
  ]);
  expect(inspector.reach(load('   #\n @ #I\n#####')).map(({ x, y }) => `${x},${y}`)).toEqual([
    '0,1',
    '1,1',
    '2,1',
  ]);
});
