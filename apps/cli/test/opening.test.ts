import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVELS, sandbox } from './support.ts';

const YARD = [LEVELS['yard/map.txt'], LEVELS['yard/guards.txt']];
const line = (fields) => `${JSON.stringify(fields)}\n`;
const SET =
  line({ id: 'a', game: 'prison', files: YARD, par: 8, difficulty: 1 }) +
  line({ id: 'b', game: 'mario', files: [LEVELS['walk.txt']], par: 4, difficulty: 2 });
const wide = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

test('a set past the limit of a file is streamed, or refused where it must be a pack', () => {
  const { run, json, shell } = sandbox({ 'big.jsonl': wide(SET.repeat(20_000)) });
  expect(json('solve big.jsonl 40000').moves).toBe('rrarr');
  expect(shell('cat big.jsonl | tileturn solve /dev/stdin 39999').out).toHaveLength(9);
  expect(run('share big.jsonl')).toMatchObject({
    code: 2,
    err: expect.stringContaining('limit of 2,000 levels'),
  });
});

test('`check` proves the pars of a set', () => {
  expect(sandbox({ 'set.jsonl': SET }).json('check set.jsonl')).toMatchObject([
    { level: 'a', result: 'solved', par: 8 },
    { level: 'b', result: 'invalid', problems: [{ message: expect.stringMatching(/par 4.*5/) }] },
  ]);
});

test('`mark` scores answers against a set', () => {
  const answers = line({ id: 'b', moves: 'right, right, right' }) + line({ id: 'c', moves: 'R' });
  const { code, out, err } = sandbox({ 'set.jsonl': SET, 'a.jsonl': wide(answers) }).run(
    'mark set.jsonl a.jsonl --json',
  );
  expect(JSON.parse(out)).toMatchObject([
    {
      levels: [{ result: 'unanswered' }, { id: 'b', result: 'lost', par: 5, noWinAfter: 3 }],
      totals: [{ difficulty: 1 }, { difficulty: 2 }, { levels: 2, answered: 1, won: 0 }],
    },
  ]);
  expect([code, err]).toEqual([2, expect.stringContaining('not in this set, such as "c"')]);
});

test('`mark` gives a row to all that a folder holds, and no name runs as a formula', () => {
  const box = sandbox({ 'class/b;=1+1;.txt': '', 'class/cy/.DS_Store': '' });
  const link = box.run('share walk.txt --moves rrarr').out;
  box.write('class/ann/notes.txt', wide(link));
  const { code, out } = box.run(['mark', 'walk.txt', 'class', `> \`${link}\``, '--csv']);
  expect(out.replaceAll('\\', '/').split('\n').slice(1, -1)).toEqual([
    '"class/ann/notes.txt",3,3,5,',
    expect.stringMatching(/^"class\/b;'=1\+1;.txt",0,0,,"class\/b;'=1/),
    '"class/cy",0,0,,"class/cy: this folder is empty"',
    '"link 2",3,3,5,',
  ]);
  expect(code).toBe(2);
});

test('`unpack` writes a level in either form, and a pack, and replaces nothing', () => {
  const { run, json, path } = sandbox({ 'set.jsonl': SET });
  const read = (name) => readFileSync(path(name), 'utf8');
  run('unpack yard --out one.txt');
  expect(read('one.txt')).toBe(YARD.join('\n'));
  run('unpack one.txt --out two');
  expect(['two/map.txt', 'two/guards.txt'].map(read)).toEqual(YARD);
  expect(run('unpack mario 1 --out one.txt').code).toBe(2);
  run('unpack set.jsonl --out all');
  expect(json('check all')).toMatchObject([{ par: 8 }, { par: 5 }]);
});

test('an empty map is called empty, and not a level that lacks its guards', () => {
  const { code, err } = sandbox({ 'alone/prison.txt': '' }).run('solve alone/prison.txt');
  expect([code, err]).toEqual([2, expect.stringContaining('prison.txt: this file is empty')]);
});
