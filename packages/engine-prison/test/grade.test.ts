import { describe, expect, test } from 'vitest';
import { grade, load, solve, status, step } from '../src/index.ts';

function graded(rows, guards = '') {
  const start = load(rows.join('\n'), guards);
  return grade(start, solve(start).moves);
}

describe('grade', () => {
  test('a level with no guards is a walk', () => {
    expect(graded(['P  #', '#  E'])).toEqual({
      difficulty: 1,
      score: 1,
      naiveWins: true,
      trapShare: 0,
    });
  });

  test('the naive player wins if any one shortest path is safe', () => {
    expect(graded(['P    ', '     ', '    E'], '0 4 1').naiveWins).toBe(true);
  });

  test('a detour defeats the naive player, but a range in plain sight is no trap', () => {
    const rows = ['       ', '       ', 'P     E'];
    expect(graded(rows, '2 3 1')).toMatchObject({ difficulty: 1, naiveWins: false, trapShare: 0 });
  });

  test('a step that the guards answer with a shot is a trap', () => {
    // The first step right is shot; the next is in plain range; then two steps are safe.
    const start = load('P E\n###\n# #\n# #\n# #', '3 1 2 U D D U');
    expect(grade(start, 'UURR')).toMatchObject({
      difficulty: 1,
      naiveWins: false,
      trapShare: 1 / 3,
    });
  });

  test('so is a step that is safe for now, but leaves no way out', () => {
    // A sentry shuts the upper way, and a guard the exit on turn 7: too soon to turn back.
    const rows = ['#### #', '######', 'P    #', ' ### #', '    E#', '######', '####        '];
    const start = load(rows.join('\n'), '0 4 2\n6 11 2 L');
    expect(status(step(start, 'R'))).toBe('playing');
    expect(grade(start, 'DDRRRR').trapShare).toBe(1 / 7);
  });

  test('every shortest win gives the same grade', () => {
    // The upper way passes a shaft with a guard in it, and the lower way nothing.
    const start = load(
      ['## ##', '## ##', '## ##', 'P    ', ' ### ', '    E'].join('\n'),
      '2 2 1 U U D D',
    );
    const wins = ['RRRRDD', 'DDRRRR', 'DRRRRD'];
    const won = wins.filter((moves) => status([...moves].reduce(step, start)) === 'won');
    expect(won).toHaveLength(2);
    expect(grade(start, won[0])).toEqual(grade(start, won[1]));
  });

  test('an empty hall too large to survey is still a walk', () => {
    const rows = Array.from({ length: 400 }, () => ' '.repeat(400));
    expect(graded([`P${rows[0]}`, ...rows, `${rows[0]}E`]).score).toBe(1);
  });

  test('a very long solution is searched for traps along its whole length', () => {
    // The guards are all in the far half of a corridor of 2,000 cells.
    const shafts = Array.from({ length: 200 }, (_, index) => 1000 + 4 * index);
    const below = Array.from({ length: 2000 }, (_, col) => (shafts.includes(col) ? ' ' : '#'));
    const rows = [`P${' '.repeat(1998)}E`, ...Array(3).fill(below.join(''))];
    const guards = shafts.map((col) => `0 ${col} 1 DDDUUU`).join('\n');
    const { naiveWins, trapShare } = graded(rows, guards);
    expect(naiveWins).toBe(false);
    expect(trapShare).toBeGreaterThan(0.02);
  });
});
