// What the cases catch is tested with Python programs, in the command's grading-rules.test.ts.

import { expect, test } from 'vitest';
import { exercise } from '../src/cases/index.ts';
import { load, status, step } from '../src/index.ts';

test.each(exercise.games)('$name keeps to the original', ({ files, moves }) => {
  const [map, guards] = Object.values(files);
  expect(map).toMatch(/^([ #PE]{16}\n){11}[ #PE]{16}$/);
  for (const line of guards.split('\n')) expect(line).toMatch(/^\d+ \d+ \d+( [UDLR])+$/);
  // A program may wait for input until its game ends, so every game ends, and on its last move.
  const after = (made) => status([...made].reduce(step, load(map, guards)));
  expect(after(moves.slice(0, -1))).toBe('playing');
  expect(after(moves)).not.toBe('playing');
});

test('the grid and the status count, and spaces at the ends of rows do not', () => {
  const compare = (actual) => exercise.compare('  \nP \nwon\n', actual);
  expect(compare('\nP\nwon\n')).toBeUndefined();
  expect(compare('P\n\nwon\n')).toEqual({ rule: 'The grid differs.' });
  expect(compare('\nP\nlost\n').rule).toContain('"lost", not "won"');
});
