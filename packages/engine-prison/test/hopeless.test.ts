import { Random } from '@tileturn/core';
import { expect, test } from 'vitest';
import { load, status, step } from '../src/index.ts';
import { effortFor } from '../src/solver/budget.ts';
import { isHopeless } from '../src/solver/proof/hopeless.ts';

// `solve` asks for a proof only when no win is near, which would leave a wrong proof hard to catch.

/** Guards of unequal patrols that crowd one end of a room, and drift into each other. */
function crowdedRoom(random) {
  const [height, width] = [random.between(2, 6), random.between(9, 14)];
  const cells = Array.from({ length: width * height }, () => (random.chance(0.15) ? '#' : ' '));
  const [exit, ...rest] = random.shuffled([...cells.keys()].filter((cell) => cell % width > 4));
  cells[0] = 'P';
  cells[exit] = 'E';
  const orders = rest.slice(0, random.between(2, 6)).map((cell) => {
    cells[cell] = ' ';
    const moves = Array.from({ length: random.between(0, 9) }, () => random.pick([...'UDLRR']));
    return [Math.floor(cell / width), cell % width, random.pick([1, 1, 2]), ...moves].join(' ');
  });
  const rows = cells.join('').match(new RegExp(`.{${width}}`, 'g'));
  return load(rows.join('\n'), orders.join('\n'));
}

/** Every living state after each number of moves, until one wins. */
function layersFrom(start, most) {
  const layers = [[start]];
  while (layers.length < most && !layers.at(-1).some((state) => status(state) === 'won')) {
    const next = new Map();
    for (const state of layers.at(-1)) {
      for (const after of [...'UDLR'].map((move) => step(state, move)))
        if (status(after) !== 'lost') next.set(after.row * 100 + after.col, after);
    }
    layers.push([...next.values()]);
  }
  return layers;
}

test('never proves hopeless what can be won, however coarse the proof', () => {
  const seen = { won: 0, wonLate: 0, proved: 0 };
  for (let seed = 0; seed < 1200; seed++) {
    const random = new Random(`hopeless ${seed}`);
    let start = crowdedRoom(random);
    for (let turn = random.pick([0, 100, 300]); turn > 0; turn--) start = step(start, 'U');
    if (status(start) !== 'playing') continue;
    const layers = layersFrom(start, 400);
    const wins = layers.length < 400;
    const moves = random.between(1, Math.min(layers.length - 2, 150));
    const attempt = {
      ahead: random.pick([0, 100, 1000, 9000]),
      stances: 4000,
      details: [{ margin: random.between(0, 3), longest: random.pick([2, 20, 500]) }],
      isEarly: random.chance(0.5),
    };
    const front = { positions: layers[moves], tick: start.tick + moves };
    const proved = isHopeless(start.level, front, attempt, effortFor({}));
    expect(wins && proved, `seed ${seed}`).toBe(false);
    seen.won += wins;
    seen.wonLate += wins && layers.length > 30;
    seen.proved += proved;
  }
  expect(seen.won).toBeGreaterThan(100);
  expect(seen.wonLate).toBeGreaterThan(10);
  expect(seen.proved).toBeGreaterThan(100);
});
