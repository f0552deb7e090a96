import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { event, grade, load, render, solve, status, step } from '../src/index.ts';

const folder = new URL('../../../levels/prison/', import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), 'utf8');

const levels = JSON.parse(read('manifest.json')).map((entry) => {
  const start = load(read(`${entry.path}/map.txt`), read(`${entry.path}/guards.txt`));
  return { ...entry, start, moves: solve(start).moves };
});
const titled = (title) => levels.find((level) => level.title === title);

describe('the campaign', () => {
  test('lists 30 levels in the order of their folders, each with a title of its own', () => {
    const folders = readdirSync(folder).filter((name) => name !== 'manifest.json');
    expect(levels.map(({ path }) => path)).toEqual(folders.sort());
    expect(new Set(levels.map(({ title }) => title)).size).toBe(30);
  });

  test.each(levels)('$path fits a terminal and is won by its solution', ({ start, moves }) => {
    expect(render(start).length).toBeLessThanOrEqual(15);
    expect(render(start)[0].length).toBeLessThanOrEqual(34);
    const { state, turns } = replay({ step, status }, start, moves);
    expect([status(state), turns]).toEqual(['won', moves.length]);
  });

  test('opens with lessons of one line', () => {
    expect(levels.slice(0, 8).filter(({ lesson }) => !lesson)).toEqual([]);
    expect(levels.filter(({ lesson }) => lesson?.length >= 76)).toEqual([]);
  });

  test('lets the naive player win only the first level', () => {
    const easy = levels.filter(({ start, moves }) => grade(start, moves).naiveWins);
    expect(easy.map(({ title }) => title)).toEqual(['Lights out']);
  });

  test('gets longer and harder from each ten levels to the next', () => {
    const tens = [0, 10, 20].map((first) => levels.slice(first, first + 10));
    const par = ({ moves }) => moves.length;
    const difficulty = ({ start, moves }) => grade(start, moves).difficulty;
    for (const measure of [par, difficulty]) {
      const totals = tens.map((ten) => ten.reduce((sum, level) => sum + measure(level), 0));
      expect(totals[1]).toBeGreaterThan(totals[0]);
      expect(totals[2]).toBeGreaterThan(totals[1]);
    }
  });

  test.each(['Knock, knock', 'Out of step', 'No wall to lean on'])(
    '"%s" cannot be won without a bump',
    (title) => {
      const reached = new Map([['start', titled(title).start]]);
      for (const state of reached.values()) {
        for (const next of [...'UDLR'].map((move) => step(state, move))) {
          expect(status(next)).not.toBe('won');
          if (event(next) === 'moved') reached.set([next.row, next.col, next.tick].join(), next);
        }
      }
    },
  );

  test('"Closing time" is lost by dawdling in a safe place', () => {
    const { state } = replay({ step, status }, titled('Closing time').start, 'U'.repeat(20));
    expect([status(state), solve(state).result]).toEqual(['playing', 'unsolvable']);
  });
});
