import { expect, test } from 'vitest';
import { Play } from '../src/play/index.ts';
import { mario, neverRun, press, prison } from './puzzles.ts';

const YARD = prison('P#    \n      \n     E', '2 1 1 R R L L\n0 4 1 R R D\n2 0 1');

/** What a screen reader hears after these commands. */
function heard(play, commands) {
  return `${press(play, commands).message?.text ?? ''} ${play.describe()}`.trim();
}

test('a guard is told by its place, range and steps', () => {
  const play = new Play(YARD, neverRun);
  expect(heard(play, 'routes')).toBe(
    'The route of guard 1. Its range is 1. It is at row 2, column 1, 1 right and 2 down from you. ' +
      'Its round has 4 steps. From now: 2 right, to row 2, column 3; 2 left, to row 2, column 1.',
  );
  expect(heard(play, 'routes')).toContain(
    'From now: 1 right, to row 0, column 5; blocked going right for 1 turn; 1 down, to row 1, column 5. ' +
      'So it drifts 1 right and 1 down in this round.',
  );
  expect(heard(play, 'later')).toContain('Guard 2 is at row 0, column 5.');
  expect(heard(play, 'routes')).toContain('2 down from you. It stands still.');
});

test('only the start of a very long patrol is told, and no drift is claimed for it', () => {
  const play = new Play(prison(`P E\n${' '.repeat(100)}`, `1 9 1 ${'R'.repeat(70)}`), neverRun);
  expect(heard(play, 'routes')).toMatch(/70 steps. The next 64: 64 right, to row 1, column 73.$/);
});

test('exploring lists the pieces, reads cells and lines, and makes no move', () => {
  const play = new Play(YARD, neverRun);
  expect(heard(play, 'explore')).toContain(
    'The board is 6 wide and 3 high. You at row 0, column 0. Guard 2 at row 0, column 4.',
  );
  expect(heard(play, 'right')).toBe('Row 0, column 1: wall. 1 right from you.');
  expect(heard(play, 'up')).toBe('Edge. Row 0, column 1: wall. 1 right from you.');
  expect(heard(play, 'act')).toBe(
    'Row 0, by column: you at 0, wall at 1, floor 2 to 3, guard 2 at 4, floor at 5.',
  );
  expect(heard(play, 'checkpoint')).toBe('Column 1, by row: wall at 0, floor at 1, guard 1 at 2.');
  const found = Array.from({ length: 5 }, () => /: ([a-z \d]+)/.exec(heard(play, 'confirm'))[1]);
  expect(found).toEqual(['guard 2', 'guard 3', 'guard 1', 'exit', 'you']);
  expect(press(play, 'back')).toMatchObject({ cursor: undefined, turn: 0 });
});

test('a cell tells the moves on which it is fatal', () => {
  const play = new Play(prison('P   E\n#### \n     ', '2 0 2 R R R L L L'), neverRun);
  // The guard reaches row 0 only from straight below.
  expect(heard(play, 'explore right right right')).toContain(
    'Up to move 30, fatal on moves 3 to 4, 9 to 10, 15 to 16, 21 to 22, 27 to 28.',
  );
  expect(heard(play, 'right')).toContain('always safe');
  expect(heard(play, 'later left')).toMatch(
    /^1 turn from now.*Up to move 31, fatal on moves 3 to 4,/,
  );
});

test('mario is explored up and down too, by line and column', () => {
  const play = new Play(mario(' $ ', '* I', '###'), neverRun);
  expect(heard(play, 'explore up right')).toBe(
    'Line 1, column 2: coin. 1 right and 1 up from you.',
  );
  expect(press(play, 'undo').cursor).toBeUndefined();
});

test('of a vast level only the near part is told, and the way out', () => {
  const play = new Play(mario(`*${'$'.repeat(99_998)}I`, '#'.repeat(100_000)), neverRun);
  expect(heard(play, 'explore')).toMatch(
    /column 20. The way out is at line 1, column 100000. There may/,
  );
  expect(heard(play, 'act')).toBe('Line 1, by column: you at 1, coin 2 to 81.');
});
