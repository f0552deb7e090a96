import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support.ts';

describe('generate --jsonl', () => {
  test('prints a set that other commands take as a pack', () => {
    const { run, json, write } = sandbox();
    const { code, out, err } = run('generate prison --count 230 --jsonl --quick --seed tea');
    expect([code, err]).toEqual([0, expect.stringContaining('230 levels from seed "tea".')]);
    const levels = out.trimEnd().split('\n').map(JSON.parse);
    expect(new Set(levels.map(({ id }) => id)).size).toBe(230);
    expect(Object.keys(levels[0])).toEqual(['id', 'game', 'files', 'par', 'difficulty', 'moves']);
    write('set.jsonl', out);
    expect(json(`replay set.jsonl 230 --moves ${levels[229].moves}`).status).toBe('won');
  });

  test('gives the levels of the pack with the same seed', () => {
    const { run, path } = sandbox();
    const words = 'generate mario --count 2 --difficulty 1 --seed tea';
    const lines = run(`${words} --jsonl`).out.trimEnd().split('\n').map(JSON.parse);
    run(`${words} --out pack`);
    expect(lines).toMatchObject(
      [1, 2].map((number) => ({
        difficulty: 1,
        files: [readFileSync(path(`pack/${number}.txt`), 'utf8')],
      })),
    );
    expect(lines[0]).not.toHaveProperty('idea');
  });

  test('stops when its reader leaves', () => {
    const line =
      'set -o pipefail; tileturn generate mario --count 1000000 --jsonl --quick | head -1';
    const { code, out } = sandbox().shell(line);
    expect([code, JSON.parse(out).game]).toEqual([0, 'mario']);
  });

  test.each([
    ['--jsonl --count 1000001', 'limit of 1,000,000'],
    ['--jsonl --split dev', 'train, test'],
    ['--jsonl --out here', 'cannot be used with'],
  ])('refuses %s', (options, cause) => {
    expect(sandbox().run(`generate mario ${options}`)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});

test('`generate --json` gives the true difficulty and the par for three stars', () => {
  const { json } = sandbox();
  const { par, allCoinsPar, difficulty } = json(
    'generate mario --seed tea --difficulty 2 --out new',
  );
  expect(json('analyse mario new')).toMatchObject({ par, allCoinsPar, difficulty });
  expect(allCoinsPar).toBeGreaterThanOrEqual(par);
});

describe('solve --moves', () => {
  test('prints the moves that are still needed', () => {
    const { run, json } = sandbox();
    expect(run('solve walk.txt --moves rr')).toEqual({ code: 0, out: 'arr\n', err: '' });
    expect(json('solve walk.txt --moves -', { input: 'rrarr' })).toEqual({
      result: 'solved',
      moves: '',
    });
  });

  test('says when they have lost the game', () => {
    expect(sandbox().run('solve walk.txt --moves rrr')).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/cannot be won after those moves.*have lost the game/s),
    });
  });
});
