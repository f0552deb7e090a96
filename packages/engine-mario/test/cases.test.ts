// What the cases catch is tested with Python programs, in the command's grading-rules.test.ts.

import { expect, test } from 'vitest';
import { exercise } from '../src/cases/index.ts';
import { parse } from '../src/editor/index.ts';
import { event, load, step } from '../src/index.ts';
import { drawRows } from '../src/render.ts';
import { loadAsOriginal } from './original-loader.ts';

test.each(exercise.games)('$name keeps to the original', ({ files, input, moves, group }) => {
  const [file] = Object.values(files);
  let state = load(file);
  expect(parse([file]).classic.extras()).toEqual([]);
  expect(loadAsOriginal(file)).toBe(drawRows(state).join('\n'));
  expect(input.slice(1).join('').replace(/[?q]/g, '')).toBe(moves);
  let usesCheckpoint = false;
  for (const move of moves) {
    const saved = state.checkpoint;
    state = step(state, move);
    expect(event(state)).not.toMatch(/blocked|no-checkpoint/);
    usesCheckpoint ||= Boolean(saved) && (move === 'n' || event(state) === 'hit-monster');
  }
  expect(group).toBe(usesCheckpoint ? 'bonus' : 'game');
});

const SCREEN = 'Hit a monster!\nScore: 1\n    \n *  \n #@I\n####\nAction: ';
const differences = (from, to) => exercise.compare(SCREEN, SCREEN.replace(from, to));

test.each([
  [/ +$/gm, ''],
  [/\n/g, ' \r\n'],
])('%s as %j is no difference', (from, to) => {
  expect(differences(from, to)).toBeUndefined();
});

test.each([
  ['Score: 1', 'score:1'],
  ['Score: 1', 'You have 1 coin'],
  ['Score: 1', 'Turn 7\nScore: 1'],
  ['Hit a monster!', 'Ouch'],
  ['Hit a monster!\n', 'Hit a monster! '],
  ['Hit', '********\nWelcome\n########\nHit'],
  ['Action: ', 'What now?\n'],
  ['####\n', '####'],
  ['    \n', ''],
  [/\n/g, '\n\n'],
  [/^(?=[ #])/gm, '  '],
  [' *  \n #@I\n####', '  *\n  # @ I\n# # # #'],
])('%s as %j is only wording', (from, to) => {
  expect(differences(from, to).wording).not.toEqual([]);
  expect(differences(from, to).rule).toBeUndefined();
});

test.each([
  ['Score: 1', 'Coins: 2', 'The score should be 1.'],
  ['Score: 1\n', '', 'The score should be 1.'],
  [' *  ', '*', 'The level differs.'],
  ['    \n *  ', ' *\n', 'The level differs.'],
  [/^[ #].*\n/gm, '', 'The level is not shown.'],
  ['Hit a monster!\n', '', '"Hit a monster!" is not printed.'],
  [
    'Hit a monster!',
    'no monsters to attack',
    '"No monsters to attack!" should not be printed here.',
  ],
])('%s as %j breaks a rule', (from, to, rule) => {
  expect(differences(from, to)).toEqual({ rule });
});

test('a respaced line is told from a stray one', () => {
  expect(differences('Score: 1', 'at 6\nScore:  1').wording).toEqual([
    '"Score:  1" should be "Score: 1".',
    '"at 6" should not be printed.',
  ]);
});
