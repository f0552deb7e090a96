import { symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { expect, test } from 'vitest';
import { LEVELS, needsPosix, sandbox } from './support.ts';

const [MAP, GUARDS] = [LEVELS['yard/map.txt'], LEVELS['yard/guards.txt']];

test('reports on one level', () => {
  const { run, json } = sandbox({ 'back.txt': '$ *I\n####\n', 'goalless.txt': '  \n##\n' });
  expect(json('check prison yard')).toEqual([
    {
      level: 'yard',
      game: 'prison',
      result: 'solved',
      problems: [],
      par: 8,
      difficulty: expect.any(Number),
    },
  ]);
  expect(run('check mario back.txt')).toMatchObject({
    code: 0,
    out: expect.stringMatching(/back.txt +mario +solved +\d +1 \(5 with every coin\)/),
  });
  expect(run('check mario goalless.txt')).toMatchObject({
    code: 1,
    out: expect.stringContaining('unsolvable'),
  });
});

test('finds every level of a batch, and carries on past bad files', () => {
  needsPosix();
  const { run, json, shell, path } = sandbox({
    'class/ann/level10.txt': LEVELS['sealed.txt'],
    'class/ann/level2.txt': ' ?I\n###\n',
    'class/bob/deep/map.txt': MAP,
    'class/bob/deep/guards.txt': GUARDS,
    'class/cy/map2.txt': MAP,
    'class/cy/guards2.txt': GUARDS,
    'class/cy/roadmap.txt': LEVELS['walk.txt'],
    'class/di/map.txt': MAP,
    'class/README.txt': 'Hand in by Friday.',
    'class/game.py': 'print()',
    'class/.git/x.txt': '',
  });
  symlinkSync('..', path('class/bob/loop'));
  symlinkSync('nowhere', path('class/dangling.txt'));
  shell('mkfifo class/pipe.txt');

  const reports = json('check class');
  expect(reports.map(({ level, result, par }) => [level, result, par])).toEqual([
    ['class/ann/level2.txt', 'invalid', null],
    ['class/ann/level10.txt', 'unsolvable', null],
    ['class/bob/deep', 'solved', 8],
    ['class/cy/map2.txt', 'solved', 8],
    ['class/cy/roadmap.txt', 'solved', 5],
    ['class/dangling.txt', 'invalid', null],
    ['class/di/map.txt', 'invalid', null],
    ['class/pipe.txt', 'invalid', null],
  ]);
  expect(reports[0].problems).toMatchObject([{ part: 'level', line: 1, column: 2 }]);

  const { code, out } = run('check class');
  expect(code).toBe(2);
  expect(out).toContain('class/ann/level2.txt:1:2: unknown tile "?"');
  expect(out).toContain('class/pipe.txt: not a regular file');
  expect(out).toContain('class/di/map.txt: its guards file is missing');
  expect(out).toContain('8 levels: 3 solved, 1 unsolvable, 4 invalid.');

  for (const report of reports.filter(({ par }) => par))
    expect(json(`check ${report.level}`)).toEqual([report]);
});

test('refuses a folder with no level in it', () => {
  const { code, err } = sandbox({ 'empty/photo.png': '' }).run('check empty');
  expect([code, err]).toEqual([2, 'empty: no levels in this folder\n']);
});

test('finds every built-in level in levels/, each with its par', () => {
  const reports = sandbox().json([
    'check',
    fileURLToPath(new URL('../../../levels', import.meta.url)),
  ]);
  const levels = BUILT_IN_PACKS.toSorted((a, b) => (a.id < b.id ? -1 : 1)).flatMap(
    ({ levels }) => levels,
  );
  expect(reports.map(({ par }) => par)).toEqual(levels.map(({ par }) => par.shortest));
});

test('says whether one win can hold every coin', () => {
  const { json, run } = sandbox({ 'lost.txt': ' $ \n   \n  I\n###\n' });
  expect(json('check walk.txt')).toMatchObject([{ allCoins: 'solved', allCoinsPar: 5 }]);
  expect(json('check lost.txt')).toMatchObject([
    { par: 2, allCoins: 'unsolvable', allCoinsPar: null },
  ]);
  expect(run('check lost.txt').out).toContain('no win holds every coin');
});

test('a check that is cut short does not report success', () => {
  const many = Array.from({ length: 300 }, (_, index) => [`many/${index}.txt`, LEVELS['walk.txt']]);
  const { shell } = sandbox({ ...Object.fromEntries(many), 'many/last.txt': ' ?I\n###\n' });
  expect(shell('tileturn check many | head -n 1; echo ${PIPESTATUS[0]}').out).toMatch(/\n2\n$/);
});

test('names each level so that solve takes it for the same', () => {
  const yards = [
    ['yard.txt', 'one.txt'],
    ['yard.txt', 'none.txt'],
  ].map((path) => ({ path }));
  const { json } = sandbox({
    'two/map.txt': MAP,
    'two/guards.txt': GUARDS,
    'two/map2.txt': MAP,
    'two/guards2.txt': '',
    'same/manifest.json': JSON.stringify(yards),
    'same/yard.txt': MAP,
    'same/one.txt': GUARDS,
    'same/none.txt': '3 1 1',
  });
  for (const words of ['check two', 'check prison same']) {
    const reports = json(words);
    expect(reports.map(({ par }) => par).sort()).toEqual([4, 8]);
    for (const { level, par } of reports) expect(json(`solve ${level}`).moves).toHaveLength(par);
  }
});

test('reports a level under the name that was typed, even if a file is missing', () => {
  const { json } = sandbox({ 'half/map.txt': MAP, 'odd/map.txt': MAP, 'odd/patrol.txt': GUARDS });
  expect(json('check prison yard/map.txt yard/guards.txt')[0].level).toBe('yard/map.txt');
  expect(json('check prison odd')).toMatchObject([{ level: 'odd', par: 8 }]);
  expect(json('check prison half')).toMatchObject([
    {
      level: 'half',
      result: 'invalid',
      problems: [{ message: expect.stringContaining('guards.txt') }],
    },
  ]);
});

test('lines up a name of wide characters', () => {
  const { run } = sandbox({
    'set/迷路.txt': LEVELS['walk.txt'],
    'set/walk.txt': LEVELS['walk.txt'],
  });
  const { out } = run('check set');
  for (const name of ['迷路', 'walk']) expect(out).toMatch(new RegExp(`${name}.txt {2}mario`));
});
