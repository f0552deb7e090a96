import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { hashText, replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { GAMES, gameById, makePuzzle } from '../src/index.ts';
import { runJob } from '../src/jobs/index.ts';
import { generateSet } from '../src/sets/index.ts';

async function setOf(options, run = runJob, workers = 1) {
  const levels = [];
  for await (const batch of generateSet({ seed: 'tea', ...options }, run, workers))
    levels.push(...batch);
  return levels;
}

const idsOf = (levels) => levels.map(({ id }) => id);
const distinct = (values) => new Set(values).size;

/** Holds a line to all that it says of its level, and gives the level's grade. */
async function checkLine({ id, game: name, files, par, allCoinsPar, difficulty, moves }) {
  const game = gameById(name);
  const search = await game.search();
  const start = game.load(...files);
  expect(makePuzzle(game, files, '')).toMatchObject({ key: id, files });
  expect(game.status(replay(game, start, moves).state)).toBe('won');
  expect([moves.length, search.solve(start).moves.length]).toEqual([par, par]);
  const rich = game.coins?.(start).total ? search.solve(start, { allCoins: true }) : undefined;
  expect(allCoinsPar).toBe(rich && rich.moves.length);
  const grade = search.grade(start, moves);
  expect([null, grade.difficulty]).toContain(difficulty);
  return grade;
}

describe.each(GAMES)('$id', async (game) => {
  const quick = { game: game.id, quick: true };
  const levels = await setOf({ ...quick, count: 250 });

  test('quick levels are true to their lines, and heading for the goal wins none', async () => {
    for (const level of levels.slice(0, 100)) {
      expect(level.par).toBeGreaterThanOrEqual(10);
      expect((await checkLine(level)).naiveWins, level.files[0]).toBe(false);
    }
  });

  test('quick levels are varied', () => {
    expect(distinct(levels.map(({ files }) => files[0]))).toBe(250);
    expect(distinct(levels.map(({ moves }) => moves))).toBeGreaterThan(225);
    expect(distinct(levels.map(({ par }) => par))).toBeGreaterThan(15);
  });

  test('a seed keeps its quick levels, and a level its split', async () => {
    const tests = await setOf({ ...quick, count: 20, split: 'test' });
    const pins = { mario: '7a13bdf9', prison: '1b02d4fe' };
    expect(hashText(idsOf([...levels, ...tests]).join()).toString(16)).toBe(pins[game.id]);
  });

  test('a shorter set is the start of a longer one, whichever worker ends first', async () => {
    let delay = 60;
    const firstIsSlowest = async (job) => setTimeout((delay -= 20), await runJob(job));
    expect(await setOf({ ...quick, count: 210 }, firstIsSlowest, 3)).toEqual(levels.slice(0, 210));
  });

  test('the two splits of one seed share no level, and divide the plain set', async () => {
    const [train, tests] = await Promise.all(
      ['train', 'test'].map(async (split) => idsOf(await setOf({ ...quick, count: 40, split }))),
    );
    expect(distinct([...train, ...tests])).toBe(80);
    expect([...train, ...tests]).toEqual(expect.arrayContaining(idsOf(levels.slice(0, 40))));
  });

  test.each([true, false])('a range of difficulties is met (quick: %s)', async (quick) => {
    const graded = await setOf({ game: game.id, quick, count: 3, difficulties: [1, 3] });
    expect(graded.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3]);
    for (const level of graded) await checkLine(level);
  });

  test('classic quick levels fit the original programs', async () => {
    const editor = await game.editor();
    for (const { files } of await setOf({ ...quick, classic: true, count: 100 })) {
      const { classic } = editor.parse(files);
      expect([classic.extras(), classic.files()]).toEqual([[], files]);
    }
  });
});

test('a level that comes twice is replaced', async () => {
  const fewSeeds = (job) =>
    runJob({ ...job, orders: job.orders.map(({ seed }) => ({ seed: hashText(seed) % 30 })) });
  const levels = await setOf({ game: 'prison', quick: true, count: 20 }, fewSeeds);
  expect(distinct(idsOf(levels))).toBe(20);
});

test('a search that spends its budget goes on to the difficulty that was asked for', async () => {
  const game = gameById('prison');
  const search = await game.search();
  const start = game.load(...search.generate({ seed: 's9', difficulty: 5 }).files);
  expect(search.grade(start, search.solve(start).moves).difficulty).toBe(5);
});

test('the lines of version 1 stay true', async () => {
  const text = readFileSync(new URL('samples/level-set-1.jsonl', import.meta.url), 'utf8');
  const lines = text.trim().split('\n');
  expect(lines).toHaveLength(4);
  for (const line of lines) await checkLine(JSON.parse(line));
});
