import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { readProgress } from '@tileturn/shell';
import { expect, test } from 'vitest';
import { asUnprivileged, sandbox } from './support.ts';
import { inTerminal, until } from './terminal.ts';

const WIN = ['play mario walk.txt', { input: 'rrarr\n' }];
const OTHER_WIN = ['play prison yard', { input: 'DDRRRRUU\n' }];

const saved = (box) => readFileSync(box.path('home/progress.json'), 'utf8');
const wins = (box) =>
  Object.values(readProgress(saved(box)).results)
    .map(({ moves }) => moves)
    .sort();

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
  expect(readProgress(saved(box)).games[0].attempts[0].moves).toBe('rr');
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
  const box = sandbox();
  box.run(WIN[0], { ...WIN[1], env: { HOME: box.path('user') } });
  expect(readdirSync(box.path('user'), { recursive: true }).join()).toMatch(
    /tileturn.progress\.json/,
  );
});

test('a kill in the middle of a write loses no result, and its lock is taken over', () => {
  const box = sandbox({
    'die.cjs': `const fs = require('node:fs'), write = fs.writeFileSync;
      fs.writeFileSync = (path, text) => { write(path, text.slice(0, 20)); process.kill(process.pid, 'SIGKILL'); };`,
  });
  box.run(...WIN);
  const env = { ...box.env, NODE_OPTIONS: '--require ./die.cjs' };
  expect(box.run(OTHER_WIN[0], { ...OTHER_WIN[1], env }).code).toBe(null);
  expect(wins(box)).toEqual(['rrarr']);
  expect(box.run(...OTHER_WIN).err).toBe('');
  expect(wins(box)).toEqual(['DDRRRRUU', 'rrarr']);
});

test('copies that win at the same moment all keep their result', async () => {
  const lengths = [1, 2, 3, 4];
  const level = (length) => [`${length}.txt`, `${' '.repeat(length)}I\n#####\n`];
  const box = sandbox(Object.fromEntries(lengths.map(level)));
  const games = lengths.map((length) => inTerminal(box, `play mario ${length}.txt`));
  for (const game of games) await game.shows(/Par \d/);
  for (const game of games) game.type('ddddq');
  for (const game of games) await game.exited;
  expect(wins(box)).toEqual(['r', 'rr', 'rrr', 'rrrr']);
});

test('a damaged file is set aside, and the player is told', async () => {
  const box = sandbox({ 'home/progress.json': '{"format":"tilet' });
  const game = inTerminal(box, 'play mario walk.txt');
  await game.shows(/damaged.*damaged-\d+\.json/);
  const [name] = /damaged-\d+\.json/.exec(game.text());
  game.type('dd dd');
  await until(() => expect(wins(box)).toEqual(['rrarr']));
  expect(readFileSync(box.path(`home/${name}`), 'utf8')).toBe('{"format":"tilet');
});

test('a file from a newer version is left alone', () => {
  const newer = '{"format":"tileturn-progress","version":99}';
  const box = sandbox({ 'home/progress.json': newer });
  const { out, err } = box.run(...WIN);
  expect(out).toContain('Level complete!');
  expect(err).toMatch(/^Progress is not being saved.*newer Tileturn.\n$/);
  expect(saved(box)).toBe(newer);
});

test('a read-only folder still lets you play, and says so', () => {
  const box = sandbox();
  mkdirSync(box.path('home'), { mode: 0o555 });
  const { code, out, err } = asUnprivileged(box)(...WIN);
  expect(code).toBe(0);
  expect(out).toContain('Level complete!');
  expect(err).toMatch(/^Progress is not being saved.*permission denied\n$/);
});
