import { Random } from '@tileturn/core';
import { shortestByExhaustion } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guards, key, load, player, solve, status, step } from '../src/index.ts';
import { levels, moves } from './arbitraries.ts';

const play = (state, text) => [...text].reduce(step, state);

/** Every patrol of `levels` has a length that divides this. */
const ROUND = 12;

/** Columns of wall on both sides of a map lay it across two words of a set, or make it too large to flood. */
const SIZES = [
  ['small', 0],
  ['wide', 30],
  ['large', 500],
];

test.each(SIZES)('agrees with exhaustive search from mid-game, on %s maps', (_, wallCols) => {
  const results = new Set();
  fc.assert(
    fc.property(levels, moves(4), ([map, orders], opening) => {
      const walls = '#'.repeat(wallCols);
      const moved = orders.replace(/(?<=^\d+ )\d+/gm, (col) => Number(col) + wallCols);
      const start = play(load(map.replace(/.+/g, `${walls}$&${walls}`), moved), opening);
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
    { seed: 1, numRuns: 500 },
  );
  expect(results).toEqual(new Set(['solved', 'unsolvable']));
});

/** A map of several words each way, with any corner for the player and guards that hit far. */
function roomyLevel(random) {
  const [height, width] = [random.pick([5, 31, 32, 33, 64, 97]), random.pick([2, 9, 32, 45, 99])];
  const walls = random.pick([0, 0.1, 0.25]);
  const cells = Array.from({ length: width * height }, () => (random.chance(walls) ? '#' : ' '));
  const [start, exit, ...rest] = random.shuffled([...cells.keys()]);
  const orders = rest.slice(0, random.between(1, 2 + cells.length / 100)).map((cell) => {
    cells[cell] = ' ';
    const patrol = Array.from({ length: random.between(0, 9) }, () => random.pick([...'UDLR']));
    const range = random.chance(0.1) ? random.between(4, 17) : random.between(1, 3);
    return [Math.floor(cell / width), cell % width, range, ...patrol].join(' ');
  });
  [cells[start], cells[exit]] = 'PE';
  return load(cells.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n'), orders.join('\n'));
}

/** The moves of a shortest win, by playing every move from every living state; at most `most`. */
function shortestByPlaying(start, most) {
  for (let layer = [start], length = 1; length <= most; length++) {
    const next = new Map();
    for (const state of layer) {
      for (const move of 'UDLR') {
        const after = step(state, move);
        if (status(after) === 'won') return length;
        if (status(after) === 'playing') next.set(after.row * 100 + after.col, after);
      }
    }
    layer = [...next.values()];
  }
  return Infinity;
}

test('finds the shortest win in every direction on roomy maps, whatever the guards reach', () => {
  const most = 110;
  let delayed = 0;
  for (let seed = 0; seed < 200; seed++) {
    const start = roomyLevel(new Random(`roomy ${seed}`));
    const shortest = shortestByPlaying(start, most);
    const { moves } = solve(start, { maxStates: 300_000 });
    expect(moves?.length <= most ? moves.length : Infinity, `seed ${seed}`).toBe(shortest);
    if (moves === undefined) continue;
    const end = play(start, moves);
    expect(status(end)).toBe('won');
    delayed += moves.length > Math.abs(end.row - start.row) + Math.abs(end.col - start.col);
  }
  expect(delayed).toBeGreaterThan(30);
});

test('turns back and waits across the edge of a word as it does anywhere', () => {
  for (let seed = 0; seed < 1500; seed++) {
    const random = new Random(`edge ${seed}`);
    const walls = random.pick([0, 0.35]);
    const cells = Array.from({ length: 100 }, () => (random.chance(walls) ? '#' : ' '));
    const [start, exit, ...rest] = random.shuffled([...cells.keys()]);
    const posts = rest.filter((cell) => cells[cell] === ' ').slice(0, walls ? 0 : 6);
    const beats = posts.map(() => random.pick(['RRLL', 'DDUU', 'RDLU', 'UD']));
    [cells[start], cells[exit]] = 'PE';
    const [plain, moved] = [0, 27].map((wallCols) => {
      const margin = '#'.repeat(wallCols);
      const map = cells.join('').replace(/.{10}/g, `${margin}$&${margin}\n`);
      const orders = posts.map(
        (cell, at) => `${Math.floor(cell / 10)} ${(cell % 10) + wallCols} 1 ${beats[at]}`,
      );
      return solve(load(map, orders.join('\n')));
    });
    expect(moved.moves?.length, `seed ${seed}`).toBe(plain.moves?.length);
  }
});

test.each([1, 7, 8, 9, 15, 16, 17])('goes round the farthest cell of a range of %i', (range) => {
  const rows = [...Array(range).fill('#'.repeat(40)), `P${'E'.padStart(39)}`, ' '.repeat(40)];
  rows[0] = `${'#'.repeat(20)} ${'#'.repeat(19)}`;
  expect(solve(load(rows.join('\n'), `0 20 ${range} U`)).moves).toHaveLength(41);
});

test('no range reaches round an edge to the far side', () => {
  for (let range = 1; range <= 8; range++) {
    for (let width = 24; width <= 33; width++) {
      const down = ['P', ' ', ' ', ' ', 'E'].map((tile) => tile.padEnd(width));
      const up = down.map((row) => [...row].reverse().join('')).reverse();
      expect(solve(load(down.join('\n'), `2 ${width - 1} ${range} R`)).moves).toBe('DDDD');
      expect(solve(load(up.join('\n'), `2 0 ${range} L`)).moves).toBe('UUUU');
    }
    const tall = ['P      E', ...Array(range + 1).fill(' '.repeat(8))].join('\n');
    expect(solve(load(tall, `${range + 1} 4 ${range} D`)).moves).toBe('RRRRRRR');
  }
});

test.each([0, 99])('loses no move where the only way past the guards is in row %i', (gap) => {
  const rows = Array.from({ length: 100 }, () => ' '.repeat(100));
  rows[0] = 'P'.padEnd(100);
  rows[99] = 'E'.padStart(100);
  // Their range is too long for the flood.
  const fence = [20, 35, 50, 65, 80, 95].map((row) => `${Math.abs(row - gap)} 50 10 RL`);
  const start = load(rows.join('\n'), fence.join('\n'));
  const { moves } = solve(start);
  expect(moves).toHaveLength(198);
  expect(status(play(start, moves))).toBe('won');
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

/** An open square, with the player and the exit in opposite corners. */
const square = (size) => `${'P'.padEnd(size)}${'\n '.repeat(size - 2)}\n${'E'.padStart(size)}`;

/** Pacing guards, one a row, that do not repeat together for millions of turns. */
const unequal = [5, 7, 8, 9, 11, 13, 17, 19].map(
  (beat, row) => `${4 + row} 4 1 ${'R'.repeat(beat)}${'L'.repeat(beat)}`,
);

test.each([30, 600])('proves hopeless an exit that one guard always covers, %i wide', (size) => {
  const start = load(square(size), [`${size - 2} ${size - 1} 2 L R`, ...unequal].join('\n'));
  expect(solve(start, { maxStates: size * 4000 })).toEqual({ result: 'unsolvable' });
});

test('proves hopeless an exit that the first of seven guards covers, on a small budget', () => {
  const map = `${'#'.repeat(16)}\n#P${' '.repeat(13)}#\n${`#${' '.repeat(14)}#\n`.repeat(8)}#${' '.repeat(13)}E#\n${'#'.repeat(16)}`;
  const beats = [
    [3, 1, 13],
    [5, 1, 11],
    [7, 1, 9],
    [9, 1, 7],
    [10, 1, 5],
    [1, 6, 8],
  ].map(([row, col, beat]) => `${row} ${col} 1 ${'R'.repeat(beat)}${'L'.repeat(beat)}`);
  const start = load(map, ['9 14 2 L R', ...beats].join('\n'));
  expect(solve(start, { maxStates: 100_000 })).toEqual({ result: 'unsolvable' });
});

test('finds a win that needs three guards of unequal rounds to step back at the same time', () => {
  // Each has the exit just in range, but for a few turns of its round.
  const orders = [37, 41, 43].map(
    (round, at) => `2 ${12 + 2 * at} ${2 + 2 * at} ${'R'.repeat(round - 4)}DRRU`,
  );
  const pits = `\n${'#'.repeat(12)} # # `.repeat(2);
  const start = load(`P           E####\n${'#'.repeat(17)}${pits}`, orders.join('\n'));
  const shortest = shortestByExhaustion(start, {
    next: (state) => [...'UDLR'].map((move) => step(state, move)),
    isWin: (state) => status(state) === 'won',
    keyOf: key,
  });
  expect(shortest).toBeGreaterThan(1500);
  expect(solve(start).moves).toHaveLength(shortest);
});

test('offers a win and reports progress where the budget is too small to prove it shortest', () => {
  // The exit is free only once in 900 turns.
  const map = `${square(400).slice(0, -2)}#E\n${'#'.repeat(399)} \n${'#'.repeat(399)} `;
  const start = load(map, `400 399 1 ${'R'.repeat(890)}D${'R'.repeat(8)}U`);
  const par = solve(start).moves.length;
  const reports = [];
  const solution = solve(start, { maxStates: 1_400_000, onProgress: (at) => reports.push(at) });
  expect(solution.result).toBe('gave-up');
  expect(solution.best.length).toBeGreaterThanOrEqual(par);
  expect(status(play(start, solution.best))).toBe('won');
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1).states).toBeGreaterThan(reports[0].states);
});
