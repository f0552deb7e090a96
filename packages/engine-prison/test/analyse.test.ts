import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, inspector } from '../src/analyse.ts';
import { guards, load, player, render, solve, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);

/** Plays every string of so many moves; runs that stand on the same cell are played as one. */
function runsAfter(start, length) {
  let runs = [[start, 1]];
  for (let turn = 0; turn < length; turn++) {
    const next = new Map();
    for (const [state, count] of runs) {
      for (const after of [...'UDLR'].map((move) => step(state, move))) {
        const cell = JSON.stringify(player(after));
        if (status(after) !== 'lost') next.set(cell, [after, count + (next.get(cell)?.[1] ?? 0)]);
      }
    }
    runs = [...next.values()];
  }
  return runs;
}

test('counts the wins at par as playing them all does', () => {
  let counted = 0;
  fc.assert(
    fc.property(levels, moves(3), (files, opening) => {
      const start = play(load(...files), opening);
      const { result, par, shortestWins } = analyse(start);
      if (result === 'unsolvable') return void expect(shortestWins).toBe(0);
      const [, wins] = runsAfter(start, par).find(([state]) => status(state) === 'won');
      expect(shortestWins).toBe(wins);
      counted++;
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(counted).toBeGreaterThan(80);
});

test('a guard is idle if the level without its line has the same par', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(levels, ([map, orders]) => {
      const start = load(map, orders);
      const { par, idle } = analyse(start);
      const wanted = guards(start).filter((_, guard) => {
        const { moves } = solve(load(map, orders.split('\n').toSpliced(guard, 1).join('\n')));
        return kinds.add((moves?.length ?? null) === par) && (moves?.length ?? null) === par;
      });
      expect(idle).toEqual(wanted.map(({ row, col }) => ({ row, col })));
    }),
    { seed: 2, numRuns: 200 },
  );
  expect(kinds.size).toBe(2);
});

test('a bump into each wall is a move of its own', () => {
  // One wait, on either of two cells, with three and two walls.
  expect(analyse(load('P  E\n## #\n## #', '1 2 1 L D L L L L L L'))).toMatchObject({
    par: 4,
    shortestWins: 5,
    idle: [],
  });
});

test('the guards that stay go on with their patrols', () => {
  const state = play(load('P        E\n\n ', '2 4 1 R R L L\n2 9 1'), 'U');
  const rest = inspector.without(state, [1]);
  expect(['', 'U', 'UU'].map((text) => render(play(rest, text))[2].trimEnd())).toEqual([
    '     G',
    '      G',
    '     G',
  ]);
});

test.each([
  ['a wall', 'P  #E', '', [0, 1, 2]],
  ['a guard that stands', 'P    E', '0 4 1', [0, 1, 2]],
  ['a guard that paces', 'P      E', '0 5 1 R L', [0, 1, 2, 3]],
])('tells how far the player gets before %s', (_, map, orders, cells) => {
  expect(inspector.reach(load(map, orders)).map(({ x }) => x)).toEqual(cells);
});
