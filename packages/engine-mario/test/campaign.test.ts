import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { grade, load, render, score, solve, status, step } from '../src/index.ts';

const folder = new URL('../../../levels/mario/', import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), 'utf8');
const play = (start, moves) => replay({ step, status }, start, moves).state;

const levels = JSON.parse(read('manifest.json')).map((entry) => {
  const text = read(entry.path);
  return { ...entry, text, start: load(text) };
});
const titled = (title) => levels.find((level) => level.title === title);

test('the manifest lists all 30 files in order, under different titles', () => {
  const files = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  expect(levels.map(({ path }) => path)).toEqual(files.sort());
  expect(new Set(levels.map(({ title }) => title)).size).toBe(30);
});

describe.each(levels)('$path', ({ start, text }) => {
  test('fits a terminal at two characters a cell', () => {
    expect(render(start).length).toBeLessThanOrEqual(14);
    expect(render(start)[0].length).toBeLessThanOrEqual(38);
  });

  test('is won by its solution', () => {
    expect(status(play(start, solve(start).moves))).toBe('won');
  });

  test('gives up every coin in one run', () => {
    const end = play(start, solve(start, { allCoins: true }).moves);
    expect([status(end), score(end)]).toEqual(['won', text.split('$').length - 1]);
  });
});

test('the first nine levels each teach one short line', () => {
  const lessons = levels.map(({ lesson }) => lesson);
  expect(lessons.findIndex((lesson) => lesson === undefined)).toBe(9);
  expect(lessons.filter((lesson) => lesson?.length >= 76)).toEqual([]);
});

test('the naive player wins only four of the lessons', () => {
  const won = levels.filter(({ start }) => grade(start, solve(start).moves).naiveWins);
  expect(won.map(({ path }) => parseInt(path))).toEqual([1, 2, 3, 7]);
});

test.each([
  ['Mercy', '@'],
  ['Living bridge', '@'],
  ['Unsaved', '^'],
  ['Atlas', '@'],
  ['Totem', '@'],
  ['Over the top', '@'],
  ['The cellar', '@'],
  ['Stilts', '@'],
])('"%s" cannot be won without a %s to stand on', (title, tile) => {
  expect(solve(load(titled(title).text.replaceAll(tile, ' '))).result).toBe('unsolvable');
});

test.each([
  ['Small change', 'rrrrrrrrrl'],
  ['Thanks and goodbye', 'lllllllllllla'],
  ['Pachinko', 'rrrrrrr'],
  ['Piggy bank', 'rrrrrrrrrrarr'],
  ['Chain letter', 'rrrrrrrr'],
])('in "%s" the obvious opening costs a coin, but not the win', (title, opening) => {
  const state = play(titled(title).start, opening);
  expect(solve(state).result).toBe('solved');
  expect(solve(state, { allCoins: true }).result).toBe('unsolvable');
});
