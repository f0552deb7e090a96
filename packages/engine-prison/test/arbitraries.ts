import fc from 'fast-check';
import { Random } from '@tileturn/core';

/** Maps with no border and a few guards. Wide ones cross the solver's 32-cell words. */
export const levels = fc.noBias(fc.integer()).map((seed) => {
  const random = new Random(String(seed));
  const wide = random.chance(0.2);
  const [height, width] = wide
    ? [random.between(2, 4), random.pick([31, 32, 33, 64, 70])]
    : [random.between(3, 8), random.between(3, 9)];
  const cells = Array.from({ length: width * height }, () =>
    random.chance(wide ? 0.05 : 0.15) ? '#' : ' ',
  );
  const [start, exit, ...rest] = random.shuffled([...cells.keys()]);
  cells[start] = 'P';
  cells[exit] = 'E';
  const guards = rest.slice(0, random.between(0, 4)).map((cell) => {
    cells[cell] = ' ';
    const patrol = Array.from({ length: random.pick([0, 1, 2, 3, 4, 4, 6, 6]) }, () =>
      random.pick([...'UDLR']),
    );
    return [Math.floor(cell / width), cell % width, random.pick([1, 1, 1, 2]), ...patrol].join(' ');
  });
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  );
  return [rows.join('\n'), guards.join('\n')];
});

export const moves = (maxLength) =>
  fc.string({ unit: fc.constantFrom(...'UDLR'), maxLength, size: 'max' });
