import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asUnprivileged, needsPosix, sandbox } from './support.ts';
import { inTerminal } from './terminal.ts';

const WIN = ['play mario walk.txt', { input: 'rrarr\n' }];
const OTHER_WIN = ['play prison yard', { input: 'DDRRRRUU\n' }];

const sample = (name) =>
  readFileSync(new URL(`../../../packages/shell/test/samples/${name}`, import.meta.url), 'utf8');
const VERSION_1 = sample('progress-1.json');

const wins = (box, options) =>
  box
    .json('progress', options)
    .results.map(({ moves }) => moves)
    .sort();
/** Runs the command with a module that meddles with `fs`. */
const meddled = (box, code, [words, options]) => {
  box.write(
    'meddle.cjs',
    `const fs = require('node:fs'); ${code}; require('node:module').syncBuiltinESMExports();`,
  );
  return box.run(words, {
    ...options,
    env: { ...box.env, NODE_OPTIONS: '--require ./meddle.cjs' },
  });
};

test('the game in hand comes back with its history, from the menu', async () => {
  const box = sandbox();
  const first = inTerminal(box, 'play mario walk.txt');
  await first.shows('Moves 0');
  first.type('dd uq');
  await first.exited;

  const second = inTerminal(box, '');
  await second.shows('Continue: walk');
  second.type('\r');
  await second.shows('Moves 2');
  second.type('ydd');
  await second.shows('Level complete!');
});

test.each(['SIGTERM', 'SIGHUP'])('the last move before %s is saved', async (signal) => {
  const box = sandbox();
  const game = inTerminal(box, 'play mario walk.txt');
  await game.shows('Moves 0');
  game.type('dd');
  await game.shows('Moves 2');
  game.kill(signal);
  await game.exited;
  expect(box.json('progress').unfinished).toEqual([{ game: 'mario', title: 'walk', moves: 2 }]);
});

test('progress follows the content of a level, not its name', async () => {
  const box = sandbox({ 'renamed.txt': ' $ @I\r\n#####', 'edited.txt': '   @I\n#####\n' });
  box.run(...WIN);
  await inTerminal(box, 'play mario renamed.txt').shows('Best ★★★ 5');
  const edited = inTerminal(box, 'play mario edited.txt');
  await edited.shows('Moves 0');
  expect(edited.text()).not.toContain('Best');
});

test('without TILETURN_HOME, progress is in the user folder', () => {
  needsPosix();
  const box = sandbox();
  box.run(WIN[0], { ...WIN[1], env: { HOME: box.path('user') } });
  expect(readdirSync(box.path('user'), { recursive: true }).join()).toMatch(
    /tileturn.progress\.json/,
  );
});

test('a kill in the middle of a write loses no result', () => {
  const box = sandbox();
  box.run(...WIN);
  const die = `const write = fs.writeFileSync;
    fs.writeFileSync = (path, text) => { write(path, text.slice(0, 20)); process.kill(process.pid, 'SIGKILL'); }`;
  expect(meddled(box, die, OTHER_WIN).code).not.toBe(0);
  expect(wins(box)).toEqual([5]);
  expect(box.run(...OTHER_WIN).err).toBe('');
  expect(wins(box)).toEqual([5, 8]);
});

test('renames that fail for a while lose no win', () => {
  const box = sandbox();
  const busy = `const rename = fs.renameSync; let calls = 0;
    fs.renameSync = (...paths) => { if (++calls < 12) throw Object.assign(new Error(), { code: 'EPERM' }); rename(...paths); }`;
  meddled(box, busy, WIN);
  expect(wins(box)).toEqual([5]);
});

test('a linked progress.json stays a link, progress goes where it leads, and no old lock matters', () => {
  needsPosix();
  const box = sandbox({ 'synced/games.json': VERSION_1, 'home/progress.json.lock/x': '' });
  symlinkSync(box.path('synced/games.json'), box.path('home/progress.json'));
  utimesSync(box.path('home/progress.json.lock'), new Date(2100, 0), new Date(2100, 0));
  expect(box.run(...OTHER_WIN).err).toBe('');
  expect(lstatSync(box.path('home/progress.json')).isSymbolicLink()).toBe(true);

  mkdirSync(box.path('laptop'));
  symlinkSync(box.path('synced/games.json'), box.path('laptop/progress.json'));
  expect(wins(box, { env: { TILETURN_HOME: box.path('laptop') } })).toEqual([5, 8]);
});

test('copies that win at the same moment all keep their result', async () => {
  const lengths = [1, 2, 3, 4];
  const level = (length) => [`${length}.txt`, `${' '.repeat(length)}I\n#####\n`];
  const box = sandbox(Object.fromEntries(lengths.map(level)));
  const games = lengths.map((length) => inTerminal(box, `play mario ${length}.txt`));
  for (const game of games) await game.shows(/Par \d/);
  for (const game of games) game.type('ddddq');
  for (const game of games) await game.exited;
  expect(wins(box)).toEqual(lengths);
});

test.each([
  ['{"format":"tilet', 'damaged'],
  ['{"format":"tileturn-progress","version":99}', 'newer Tileturn'],
])('a progress.json of %s is left alone, the player is told, and saving goes on', (text, why) => {
  const box = sandbox({ 'home/progress.json': text });
  expect(box.run(...WIN).err).toContain(why);
  expect([readFileSync(box.path('home/progress.json'), 'utf8'), wins(box)]).toEqual([text, [5]]);
});

test('`progress` shows, exports and merges', () => {
  const box = sandbox({ 'old.json': VERSION_1 });
  box.run(...OTHER_WIN);
  expect(box.run('progress --import old.json').err).toContain('Merged 1 result and 2 saved games');
  expect(box.run('progress').out).toMatch(
    /yard +prison +\*\*\* +8\n[^]*UNFINISHED.*\nTest +prison +1 +2027-01-0\d \d\d:\d\d +Prison Escape\n$/,
  );
  expect(box.run('progress --export old.json').code).toBe(2);
  expect(box.run('progress --export new.json').code).toBe(0);

  const elsewhere = { env: { TILETURN_HOME: box.path('laptop') } };
  expect(box.json('progress --import new.json', elsewhere)).toEqual({
    results: [
      { game: 'mario', title: 'Test', stars: 3, moves: 5 },
      { game: 'prison', title: 'yard', stars: 3, moves: 8 },
    ],
    unfinished: [{ game: 'prison', title: 'Test', moves: 1 }],
    daily: {
      mario: { current: 0, longest: 0, days: [] },
      prison: { current: 0, longest: 0, days: [] },
    },
  });
  expect(box.run('progress --import walk.txt')).toMatchObject({
    code: 2,
    err: expect.stringContaining('walk.txt: This is not'),
  });
});

test('a read-only folder still lets you play, and says so', () => {
  const box = sandbox();
  mkdirSync(box.path('home'), { mode: 0o555 });
  const { code, out, err } = asUnprivileged(box)(...WIN);
  expect(code).toBe(0);
  expect(out).toContain('Level complete!');
  expect(err).toMatch(/^Progress is not being saved.*permission denied\n$/);
});

test('emptied records are repaired by a backup, which no export replaces before that', () => {
  const box = sandbox();
  box.run(...WIN);
  box.run('progress --export backup.json');
  const folder = box.path('home/progress.json.d');
  for (const file of readdirSync(folder, { recursive: true }))
    if (file.endsWith('.json')) writeFileSync(join(folder, file), '');
  expect(box.run('progress --export backup.json --overwrite')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Import it first'),
  });
  expect(box.run('progress --import backup.json').err).toBe('Merged 1 result and 1 saved game.\n');
  expect(wins(box)).toEqual([5]);
});

test.each([
  [
    'the disk fills',
    `const write = fs.writeFileSync;
    fs.writeFileSync = (path, text) => { write(path, text.slice(0, 20)); throw new Error('no space'); }`,
  ],
  [
    'progress cannot be read',
    `const list = fs.readdirSync;
    fs.readdirSync = (path, ...rest) => { if (/result/.test(path)) throw Object.assign(new Error(), { code: 'EACCES' }); return list(path, ...rest); }`,
  ],
])('an export leaves the old backup as it is when %s', (_, code) => {
  const box = sandbox({ 'out/backup.json': VERSION_1 });
  expect(meddled(box, code, ['progress --export out/backup.json --overwrite']).code).toBe(2);
  expect(readdirSync(box.path('out'))).toEqual(['backup.json']);
  expect(readFileSync(box.path('out/backup.json'), 'utf8')).toBe(VERSION_1);
});

test('an export over a link replaces the file that it leads to, and keeps its mode', () => {
  needsPosix();
  const box = sandbox({ 'private.json': VERSION_1 });
  chmodSync(box.path('private.json'), 0o600);
  symlinkSync('private.json', box.path('link.json'));
  box.run('play mario walk.txt', { input: 'rrarr\n' });
  box.run('progress --export link.json --overwrite');
  expect(lstatSync(box.path('private.json')).mode & 0o777).toBe(0o600);
  expect(readFileSync(box.path('private.json'), 'utf8')).toBe(box.run('progress --export -').out);
});

test('an export of nothing does not replace a backup', () => {
  const box = sandbox({ 'backup.json': VERSION_1 });
  const { code, err } = box.run('progress --export backup.json --overwrite');
  expect([code, err]).toEqual([2, expect.stringContaining('there is none here')]);
  expect(readFileSync(box.path('backup.json'), 'utf8')).toBe(VERSION_1);
});

test('the loose records of 0.2.0 open whole, and are left for a copy of it', () => {
  const { records, ...envelope } = JSON.parse(sample('progress-2.json'));
  const files = records.map((record, name) => [
    `home/progress.json.d/${name}.json`,
    JSON.stringify({ ...envelope, records: [record] }),
  ]);
  const box = sandbox(Object.fromEntries(files));
  expect(box.json('progress')).toMatchObject({
    results: [{ title: 'Behind you', stars: 3 }, { stars: 1 }],
    unfinished: [{ moves: 2 }],
    daily: { mario: { longest: 1 } },
  });
  for (const [path, text] of files) expect(readFileSync(box.path(path), 'utf8')).toBe(text);
});
