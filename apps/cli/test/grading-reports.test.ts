// From a course's download to a table of marks.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { gameById } from '@tileturn/shell';
import { describe, expect, test } from 'vitest';
import { feedbackNames } from '../src/grading/reports.ts';
import { findSubmissions } from '../src/grading/submissions.ts';
import { hasPython, program } from './programs.ts';
import { needsPosix, sandbox } from './support.ts';

const exercise = await gameById('mario').exercise();

/** Files that are named for the game hold a program. */
const textOf = (path) => (path.includes('mario') ? program('mario/plain') : '');

/** Each row's name, and the file that it runs if that is another. */
function rowsFor(paths) {
  const box = sandbox(Object.fromEntries(paths.map((path) => [`in/${path}`, textOf(path)])));
  const short = (path) => relative(box.path('in'), path).replaceAll(sep, '/') || '.';
  return findSubmissions(box.path('in'), exercise)
    .map(
      ({ path, file }) => short(path) + (file === path ? '' : `: ${file ? short(file) : 'none'}`),
    )
    .sort();
}

test.each([
  ["one student's folder", ['a1.py', 'a1_support.py', 'notes.py', 'data/1.txt'], ['.: a1.py']],
  ['a folder with nothing to run', ['notes.txt'], ['.: none']],
  [
    'a folder for each student',
    [
      'al/a1.py',
      'al/old/a1.py',
      'al/a1_v2.py',
      'bo/x/y/A1.PY',
      'bo/tools/z.py',
      'cy/game.py',
      'di/a1.pdf',
    ],
    ['al: al/a1.py', 'bo: bo/x/y/A1.PY', 'cy: cy/game.py', 'di: none'],
  ],
  [
    'files side by side',
    [
      'al_1234_1_a1-2.py',
      'al_1234_2_a1_support.py',
      'al_1234_3_try.py',
      'bo_LATE_5678_4_game.py',
      'cy_9012_5_a1.zip',
    ],
    ['al_1234_1_a1-2.py', 'bo_LATE_5678_4_game.py', 'cy_9012_5_a1.zip: none'],
  ],
  [
    'loose files of any name',
    ['a1.py', 'a1 (1).py', 'bo.py', 'cy.zip', 'a1_support.py', '._a1.py'],
    ['a1 (1).py', 'a1.py', 'bo.py', 'cy.zip: none'],
  ],
  [
    'a download unzipped into a folder of its own',
    ['all/al/a1.py', 'all/bo/x.txt', '__MACOSX/all/al/._a1.py'],
    ['all/al: all/al/a1.py', 'all/bo: none'],
  ],
  [
    'a folder for each tutorial',
    ['t1/al/a1.py', 't1/bo/src/a1.py', 't1/cy/x.txt', 't2/di/a1.py'],
    ['t1/al: t1/al/a1.py', 't1/bo: t1/bo/src/a1.py', 't1/cy: none', 't2: t2/di/a1.py'],
  ],
  [
    'a tutorial in which one student has the right name',
    ['t1/al/a1.py', 't1/bo/a1.pdf', 't2/cy/mario.py', 't2/di/a1.py'],
    ['t1/al: t1/al/a1.py', 't1/bo: none', 't2/cy: t2/cy/mario.py', 't2/di: t2/di/a1.py'],
  ],
  [
    'a download with an index beside it',
    ['index.html', 'all/al/a1.py', 'all/bo/x.txt'],
    ['all/al: all/al/a1.py', 'all/bo: none'],
  ],
  [
    'attempts side by side',
    ['A_al_attempt_2027-01-04.txt', 'A_al_attempt_2027-01-04_a1.py', 'A_bo_attempt_2027-01-04.txt'],
    ['A_al_attempt_2027-01-04_a1.py', 'A_bo_attempt_2027-01-04.txt: none'],
  ],
  [
    "names that begin with the course's number",
    ['CS_1001_al_a1.py', 'CS_1001_bo_mario.py'],
    ['CS_1001_al_a1.py', 'CS_1001_bo_mario.py'],
  ],
  [
    'two versions, neither with the right name',
    ['al/a1_v1.py', 'al/a1_v2.py', 'bo/a1.py'],
    ['al/a1_v1.py', 'al/a1_v2.py', 'bo: bo/a1.py'],
  ],
])('programs are found in %s', (_, paths, rows) => {
  expect(rowsFor(paths)).toEqual(rows);
});

test("a student's link is not followed", () => {
  needsPosix();
  const box = sandbox({ 'model.py': '', 'in/al/x.txt': '' });
  symlinkSync(box.path('model.py'), box.path('in/al/a1.py'));
  expect(findSubmissions(box.path('in'), exercise)).toMatchObject([
    { content: { problem: 'No program: a1.py is only a link.' } },
  ]);
});

test('feedback files never share a name', () => {
  const names = feedbackNames(['in/al', 'in/Al.py', 'in/t1/bo', 'in/t2/bo']);
  expect(names).toEqual(['al.txt', 'Al (2).txt', 't1-bo.txt', 't2-bo.txt']);
});

test.each([
  ['test mario nowhere', 'nowhere: no such file'],
  ['test mario class.zip', 'class.zip: unzip it first'],
  ['test mario a1.py --timeout soon', '--timeout takes seconds'],
  ['test mario a1.py a1.py --gradescope', "takes one student's work"],
  ['test mario a1.py --python ./none', 'Python 3 could not be started'],
])('%s is refused', (words, message) => {
  const { code, out, err } = sandbox({ 'a1.py': '', 'class.zip': '' }).run(words);
  expect([code, out, err]).toEqual([2, '', expect.stringContaining(message)]);
});

test('a machine with no Python is told so', () => {
  const box = sandbox({ 'a1.py': '' });
  expect(box.run('test mario a1.py', { env: { ...box.env, PATH: box.folder } })).toMatchObject({
    code: 2,
    err: expect.stringContaining('No Python 3 was found'),
  });
});

describe.skipIf(!hasPython)('reports', () => {
  const CLASS = {
    'in/al/a1.py': program('mario/plain'),
    'in/bo/a1.py': 'raise Exception("\\x1b[2J;=1+1")',
    'in/cy/essay.txt': '',
  };

  test('the table and the feedback files have every student, and only text', () => {
    needsPosix();
    const box = sandbox(CLASS);
    const { code, out } = box.run('test mario in --out in/notes');
    expect([code, out]).toEqual([
      1,
      `SUBMISSION  FUNCTIONS  GAME   BONUS  NOTE
in/al       19/19      36/36  6/6
in/bo       0/19       0/36   0/6    Exception: \\u001b[2J;=1+1
in/cy       0/19       0/36   0/6    No program: there is no a1.py.
`,
    ]);
    expect(readdirSync(box.path('in/notes'))).toEqual(['al.txt', 'bo.txt', 'cy.txt']);
    expect(readFileSync(box.path('in/notes/bo.txt'), 'utf8')).toContain('Exception: \\u001b[2J');
    expect(box.run('test mario in --out in/notes')).toMatchObject({ code: 2, out: '' });
    expect(box.run('test mario in --out in/notes --overwrite').out).toBe(out);
  });

  test('the CSV has a column for each case, and no formula', () => {
    const { out } = sandbox(CLASS).run('test mario in --csv');
    const [header, al, bo] = out.split('\n').map((line) => line.replaceAll('"', '').split(','));
    expect(header.slice(1, 8).join()).toBe(
      'passed,total,functions,game,bonus,note,get_position_in_direction',
    );
    expect(al.slice(1, 8).join()).toBe('61,61,19,36,6,,passed');
    expect([bo.length, bo.at(-1)]).toEqual([68, 'crashed']);
    expect(out).not.toContain(';=');
  });

  test('Gradescope gets a point for each case, and the bonus as extra credit', () => {
    const box = sandbox({ ...CLASS, 'in/al/old/a1.py': '' });
    const { score, tests } = JSON.parse(box.run('test mario in/al --gradescope').out);
    const sum = (field) => tests.reduce((total, each) => total + each[field], 0);
    expect([score, sum('score'), sum('max_score')]).toEqual([61, 61, 55]);
  });

  test('--python takes a command of several words', () => {
    needsPosix();
    const words = ['test', 'mario', 'in/al', '--python', `env "A=b c" python3`];
    expect(sandbox(CLASS).run(words).code).toBe(0);
  });

  test('the files of `cases` work by hand, as their README says', () => {
    const box = sandbox({ 'cases/a1.py': program('mario/plain') });
    box.run('cases mario --out cases');
    const read = (name) => readFileSync(box.path(`cases/${name}`), 'utf8');
    expect(read('README.md')).toMatch(/a1.py < NAME.in.*\sprints NAME.stdout/);
    expect(read('README.md')).toContain('- reset-restores (optional bonus): ');
    const input = read('reset-restores.in');
    const { out } = box.spawn('python3', ['a1.py'], { cwd: box.path('cases'), input });
    expect(out.replaceAll('\r', '')).toBe(read('reset-restores.stdout'));
  });
});
