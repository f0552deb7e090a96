import { Random } from '@tileturn/core';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Guards that drift into each other, on maps from crowded to roomy. */
function randomLevel(random, size, count, lengths, wallRows = 0) {
  const cells = Array.from({ length: size * size }, () => (random.chance(0.08) ? '#' : ' '));
  const [start, exit, ...rest] = random.shuffled([...cells.keys()]);
  cells[start] = 'P';
  cells[exit] = 'E';
  const orders = rest.slice(0, count).map((cell) => {
    cells[cell] = ' ';
    const moves = Array.from({ length: random.pick(lengths) }, () => random.pick([...'UDLR']));
    const back = moves.map((move) => 'DURL'['UDLR'.indexOf(move)]);
    if (random.chance(0.6)) moves.push(...back.reverse().slice(random.chance(0.3) ? 1 : 0));
    return [Math.floor(cell / size), cell % size, random.between(1, 3), moves.join('')].join(' ');
  });
  const rows = Array.from({ length: size }, (_, row) =>
    cells.slice(row * size, (row + 1) * size).join(''),
  );
  const wall = `\n${'#'.repeat(size)}`;
  return { rows, level: load(rows.join('\n') + wall.repeat(wallRows), orders.join('\n')).level };
}

/** Every guard's position at each turn, by the plain rules. */
function* plainly({ rows, level }) {
  const places = level.patrols.map(({ row, col }) => ({ row, col }));
  const taken = new Set(places.map(({ row, col }) => row * 1000 + col));
  for (let turn = 0; ; turn++) {
    yield places;
    level.patrols.forEach(({ moves }, guard) => {
      if (moves === '') return;
      const [down, right] = STEPS[moves[turn % moves.length]];
      const [row, col] = [places[guard].row + down, places[guard].col + right];
      if (!' P'.includes(rows[row]?.[col] ?? '#') || taken.has(row * 1000 + col)) return;
      taken.add(row * 1000 + col).delete(places[guard].row * 1000 + places[guard].col);
      places[guard] = { row, col };
    });
  }
}

const positionsAt = ({ patrols, timeline }, tick) =>
  patrols.map((_, guard) => timeline.positionOf(tick, guard));

test('follows the rules, and gives the same tick exactly when the guards are as they were', () => {
  let cycles = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(`timeline ${seed}`);
    const size = random.pick([4, 7, 16, 32, 70]);
    const sample = randomLevel(
      random,
      size,
      random.between(0, Math.min(size, 32)),
      [0, 1, 2, 2, 3, 4, 6],
    );
    const { patrols, timeline } = sample.level;
    const firstSeen = new Map();
    let [turn, tick] = [0, 0];
    for (const places of plainly(sample)) {
      const text = JSON.stringify(places);
      const key = text + patrols.map(({ moves }) => turn % moves.length);
      if (!firstSeen.has(key)) firstSeen.set(key, turn);
      const [row, col] = [random.between(0, size - 1), random.between(0, size - 1)];
      const hitter = places.findIndex(
        (at, guard) => Math.abs(at.row - row) + Math.abs(at.col - col) <= patrols[guard].range,
      );
      const hit = new Uint8Array(9);
      timeline.markHits(tick, { x: col - 1, y: row - 1, width: 3, height: 3 }, hit, 4);
      const got = [tick, JSON.stringify(positionsAt(sample.level, tick))];
      got.push(timeline.guardHitting(tick, row, col), hit[4]);
      const wanted = [firstSeen.get(key), text, hitter, hitter < 0 ? 0 : 4];
      if (got.join() !== wanted.join()) expect(got, `${seed}, turn ${turn}`).toEqual(wanted);
      if (turn === 700) break;
      [turn, tick] = [turn + 1, timeline.after(tick)];
    }
    expect(timeline.later(0, 700)).toBe(tick);
    if (tick < 700) cycles++;
  }
  expect(cycles).toBeGreaterThan(50);
});

test('follows the rules where long patrols cross only now and then', () => {
  for (let seed = 0; seed < 40; seed++) {
    const sample = randomLevel(new Random(`long ${seed}`), 24, 8, [3, 30, 45, 60]);
    let turn = 0;
    for (const places of plainly(sample)) {
      if (turn % 100 === 0) expect(positionsAt(sample.level, turn), `seed ${seed}`).toEqual(places);
      if (turn++ === 3000) break;
    }
  }
});

test.each([
  ['few guards', 40, 0],
  ['many guards', 200, 0],
  ['several rows to a band of the index', 40, 1200],
])('knows who hits beside each guard of a wide map with %s', (_, count, wallRows) => {
  const sample = randomLevel(new Random('wide'), 520, count, [3, 5, 9], wallRows);
  const { patrols, timeline } = sample.level;
  const missed = [];
  let turn = 0;
  for (const places of plainly(sample)) {
    places.forEach(({ row, col }, guard) => {
      const { range } = patrols[guard];
      for (const [down, right] of Object.values(STEPS)) {
        const at = [row + down * range, col + right * range];
        if (at.some((line) => line < 0 || line >= 520)) continue;
        if (timeline.guardHitting(turn, ...at) < 0) missed.push({ turn, guard, at });
      }
    });
    if (turn++ === 400) break;
  }
  expect(missed).toEqual([]);
});

test('goes back to ticks that it no longer holds', () => {
  const sample = randomLevel(new Random('crowd'), 40, 600, [7, 11, 13, 17, 19, 23]);
  const wanted = new Map();
  let turn = 0;
  for (const places of plainly(sample)) {
    if (turn % 1499 === 0) wanted.set(turn, [...places]);
    if (turn++ === 12_000) break;
  }
  for (const [tick, places] of [...wanted].reverse())
    expect(positionsAt(sample.level, tick)).toEqual(places);
});

test('knows any turn at once when each group has its loop', () => {
  const lengths = [997, 991, 983, 977, 971, 967];
  const orders = lengths.map((length, row) => `${row} 2 1 R${'L'.repeat(length - 1)}`);
  const { level } = load(`P#  \nE#${'\n #'.repeat(4)}`, orders.join('\n'));
  const tick = level.timeline.later(0, 983 * 1e12 + 1);
  expect(positionsAt(level, tick).map(({ col }) => col)).toEqual([2, 2, 3, 2, 2, 2]);
});
