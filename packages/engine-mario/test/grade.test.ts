import { describe, expect, test } from 'vitest';
import { grade, load, solve } from '../src/index.ts';

function graded(...rows) {
  const start = load(['', ...rows].join('\n'));
  return grade(start, solve(start).moves);
}

describe('the naive player', () => {
  test.each([
    ['over hills and through monsters', ['    ##', ' @ ####  @ I', '############']],
    ['to the left', ['I @  *', '######']],
    ['by turning back from just past the goal', ['   I', '   ###', '######']],
    ['by passing a near goal for a far one', ['  I', '  #  I', '######']],
  ])('wins %s', (_, rows) => {
    expect(graded(...rows)).toMatchObject({ naiveWins: true, difficulty: 1 });
  });

  test.each([
    ['under an overhang', [' #      I', ' ########', '  #', '   ##', '##########']],
    ['by killing its only step', [' ####', ' #    I', ' #*  @#', '########']],
    ['in a pit', ['#######', '#', '# *     I', '#####  ##']],
  ])('fails %s', (_, rows) => {
    expect(graded(...rows).naiveWins).toBe(false);
  });
});

describe('the trap share', () => {
  test('is 0 where nothing can go wrong', () => {
    expect(graded('  $ @ I', '#######').trapShare).toBe(0);
  });

  test('counts an attack on a monster that is needed', () => {
    // The win is l r r r. Tempting are the attack, each r, and straight on after the l.
    expect(graded('##', '#  I', '#*@#', '####').trapShare).toBe(1 / 5);
  });

  test('counts a step into a pit', () => {
    // The win is l r r r r l r. The pit tempts at the start, and again straight on at the end.
    expect(graded('####', '#', '#*  I', '## ##').trapShare).toBe(2 / 9);
  });
});

test('length alone does not make a level hard', () => {
  const level = ['#'.repeat(200), '#', `#*${' '.repeat(199)}I`, `##${' '.repeat(198)}##`];
  expect(graded(...level)).toMatchObject({ naiveWins: false, difficulty: 1 });
});

test('a long win is searched for traps to its end', () => {
  // All the traps are in the second half: a row of hooks over pits.
  const hook = [' ######  ', '  #      ', '   #     ', '####  ###'];
  const rows = hook.map((row, index) => (index === 3 ? '#' : ' ').repeat(4500) + row.repeat(500));
  const { naiveWins, trapShare } = graded(rows[0], rows[1], `${rows[2]}I`, `${rows[3]}#`);
  expect(naiveWins).toBe(false);
  expect(trapShare).toBeGreaterThan(0.01);
  expect(trapShare).toBeLessThan(0.1);
});

test('the grade is of the three-star goal, so a coin that is hard to take raises it', () => {
  const level = (coin) => [
    `  ${coin}`,
    ' #######',
    '    #',
    `    #`,
    `     $   I`,
    ' *   ######',
    '###########',
  ];
  expect(graded(...level('$')).score).toBeGreaterThan(graded(...level(' ')).score + 0.5);
});

test('a coin that no win holds is left out', () => {
  const level = (coin) => [`  ${coin}`, '', '', '   @ I', '######'];
  expect(graded(...level('$'))).toEqual(graded(...level(' ')));
});

test('a long row of coins is a walk', () => {
  expect(graded(` ${'$'.repeat(6000)}I`, '#'.repeat(6002)).score).toBeLessThan(1.1);
});
