import { Random } from '@tileturn/core';
import { expect, test } from 'vitest';
import { load, solve, status, step } from '../src/index.ts';
import { effortFor } from '../src/solver/budget.ts';
import { clockOf, HIT } from '../src/solver/proof/clocks.ts';
import { forecast } from '../src/solver/proof/forecast.ts';
import { isHopeless } from '../src/solver/proof/hopeless.ts';
import { lookAhead } from '../src/solver/proof/outlook.ts';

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
  const seen = { won: 0, proved: 0 };
  for (let seed = 0; seed < 800; seed++) {
    const random = new Random(`hopeless ${seed}`);
    let start = crowdedRoom(random);
    for (let turn = random.pick([0, 100, 300]); turn > 0; turn--) start = step(start, 'U');
    if (status(start) !== 'playing') continue;
    const layers = layersFrom(start, 400);
    const wins = layers.length < 400;
    const moves = random.between(1, Math.min(layers.length - 2, 150));
    const limits = {
      ahead: random.pick([0, 100, 1000, 9000]),
      guardStates: 4000,
      details: [{ margin: random.between(0, 3), longest: random.pick([2, 20, 500]) }],
      isEarly: random.chance(0.5),
    };
    const front = { positions: layers[moves], tick: start.tick + moves };
    const proved = isHopeless(start.level, front, limits, effortFor({}));
    expect(wins && proved, `seed ${seed}`).toBe(false);
    seen.won += wins;
    seen.proved += proved;
  }
  expect(seen.won).toBeGreaterThan(100);
  expect(seen.proved).toBeGreaterThan(100);
});

test('proves an exit shut by a crowd that repeats only after 314,160 turns', () => {
  const map = [
    '############################',
    '#P                     #   #',
    '#                          #',
    '#                          #',
    '#                   #      #',
    '#                      #   #',
    '#   #                      #',
    '#                          #',
    '#                          #',
    '#   #      #               #',
    '#    #                     #',
    '#    #     #               #',
    '#                          #',
    '#                         E#',
    '############################',
  ];
  const guards = [
    '1 24 3 DRLLURRRDRUURDRU',
    '5 17 1 DURDLDU',
    '6 20 1 DDURDRDRURLRDRUURDRURUDR',
    '2 9 1 UDLURURDRDU',
    '7 24 3 DRDUDRULUDDD',
    '7 26 1 RDRULRDUUDDLDUDDLURL',
    '8 17 1 LRDUDULDLLRRRRDUD',
    '4 8 3 UL',
    '9 25 2 RRDULRLDUDDRLULRRDRLUL',
    '2 17 3 DDULLLLLU',
    '12 15 1 LUDUULDLRLRDUD',
    '13 25 1 DUDLUULLUDLRD',
    '7 20 1 RDRULD',
    '2 26 1 RLDRDUUULU',
    '9 15 2 UURRUDD',
  ];
  expect(solve(load(map.join('\n'), guards.join('\n')))).toEqual({ result: 'unsolvable' });
});

test('a clock marks only moves that always kill, though guards drift into each other late', () => {
  const size = 10;
  const map = `${'P'.padEnd(size)}${'\n '.repeat(size - 2)}\n${'E'.padStart(size)}`;
  const cells = Array.from({ length: size * size }, (_, cell) => ({
    row: Math.floor(cell / size),
    col: cell % size,
  }));
  let marked = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(`clocks ${seed}`);
    const orders = random
      .shuffled(cells.slice(1, -1))
      .slice(0, 5)
      .map(({ row, col }) => {
        const [there, back] = random.pick(['RL', 'LR', 'UD', 'DU']);
        const beat = random.pick([there + back, there + there + back + back]);
        const drifts = random.chance(0.4);
        return `${row} ${col} 2 ${drifts ? beat.repeat(random.between(8, 30)) + there : beat}`;
      });
    const { level } = load(map, orders.join('\n'));
    const from = random.between(0, 200);
    const detail = { margin: 1, longest: random.pick([4, 300]) };
    const limits = { ahead: random.pick([0, 150, 2000]), guardStates: 20_000, details: [detail] };
    const outlook = lookAhead(level.timeline.tracks, from, limits, effortFor({}));
    const habits = forecast(level, outlook, limits, effortFor({}));
    for (const { row, col } of cells) {
      const clock = clockOf({ row, col }, habits, detail);
      for (let tick = from; tick < from + 1000; tick++) {
        if (clock[(tick + 1) % clock.length] !== HIT) continue;
        if (level.timeline.isSafe(tick, row, col)) expect.unreachable(`seed ${seed}, tick ${tick}`);
        marked++;
      }
    }
  }
  expect(marked).toBeGreaterThan(1_000_000);
});
