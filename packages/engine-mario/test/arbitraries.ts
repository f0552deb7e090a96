import fc from 'fast-check';
import { Random } from '@tileturn/core';

/** Small, crowded levels with a goal, mostly with a floor. */
export const levels = fc.noBias(fc.integer()).map((seed) => {
  const random = new Random(String(seed));
  const [width, height] = random.chance(0.3)
    ? [random.between(11, 20), random.between(3, 4)]
    : [random.between(4, 10), random.between(3, 6)];
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, () =>
      random.pick([...(row === height - 1 ? '########$@ ' : '           ###$$@@^')]),
    ),
  );
  rows[random.between(0, height - 2)][random.between(1, width - 1)] = 'I';
  rows[height - 2][0] = ' ';
  rows[height - 1][width - 1] = '#';
  return rows.map((row) => row.join('')).join('\n');
});

export const moves = (maxLength) =>
  fc.string({ unit: fc.constantFrom(...'rrrrllaan'), maxLength, size: 'max' });
