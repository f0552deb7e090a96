import { expect, test } from 'vitest';
import { sandbox } from './support.ts';

test('plain play tells of any guard and any cell, and then moves as ever', () => {
  const { run } = sandbox({
    'hall/map.txt': 'P  #E\n     \n     \n',
    'hall/guards.txt': '2 3 1 L R\n',
  });
  const input = 'guard 1\nguard 2\nlook rrr\nrow\ncolumn\nnext\nwait\nexplore\nd\n';
  const { out, err } = run('play prison hall', { input });
  const answers = [
    'Its range is 1. It is at row 2, column 3, 3 right and 2 down from you. Its round has 2 steps.',
    'Row 0, column 3: wall. 3 right from you.',
    'Row 0, by column: you at 0, floor 1 to 2, wall at 3, exit at 4.',
    'Column 3, by row: wall at 0, floor at 1, guard 1 at 2.',
    'Row 0, column 4: exit.',
    'Moves: 1. You bump and wait a turn.',
    'The board is 5 wide and 3 high.',
    'Moves: 2.\nRow 1, column 0.',
  ];
  for (const answer of answers) expect(out).toContain(answer);
  expect(err).toContain('There is no guard 2.');
});
