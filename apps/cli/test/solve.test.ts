import { expect, test } from 'vitest';
import { sandbox } from './support.ts';

/** Easy to win, but with far too many coins to prove the best order for them. */
const TOWERS = [
  ...['', '  $   $ ', ' ###### ', '   #    '].map((row) => row.repeat(200)),
  `${' $ # $  '.repeat(200)} I`,
  '#'.repeat(1602),
].join('\n');

test('solve gives the best win found when it gives up, ready for a pipe', () => {
  const box = sandbox({ 'towers.txt': TOWERS });
  const { code, out, err } = box.run('solve mario towers.txt --all-coins');
  expect([code, err]).toEqual([3, expect.stringContaining('Not proved shortest')]);
  const replayed = box.run('replay mario towers.txt --moves - --json', { input: out });
  expect(JSON.parse(replayed.out)).toMatchObject({ status: 'won', score: 800 });
});

test('check keeps a par that is not known apart from one that is impossible', () => {
  const { code, out } = sandbox({ 'towers.txt': TOWERS }).run('check mario towers.txt --json');
  expect(code).toBe(3);
  expect(JSON.parse(out)).toMatchObject([{ par: 1601, allCoins: 'gave-up', allCoinsPar: null }]);
});

test('solve puts nothing but moves on standard output', () => {
  expect(sandbox().run('solve mario sealed.txt')).toEqual({
    code: 1,
    out: '',
    err: 'Unsolvable: this level cannot be won.\n',
  });
});
