import { DIFFICULTIES } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/catalogue.ts';
import { factsOf, packNamed } from './level-facts.ts';

/** Spearman's coefficient between values and their order. Ties share the mean of their ranks. */
function rankCorrelation(values) {
  const middle = (values.length - 1) / 2;
  const ranks = values.map((value) => {
    const count = (holds) => values.filter(holds).length;
    return count((other) => other < value) + (count((other) => other === value) - 1) / 2 - middle;
  });
  const order = values.map((_, index) => index - middle);
  const dot = (one, other) => one.reduce((sum, each, index) => sum + each * other[index], 0);
  return dot(ranks, order) / Math.sqrt(dot(ranks, ranks) * dot(order, order));
}

describe.each(GAMES)('$id', async (game) => {
  const search = await game.search();

  test('the campaign spans four grades or more, and rises with them', () => {
    const grades = packNamed(game.id).map(({ files }) => factsOf(game, search, files).difficulty);
    expect(new Set(grades).size).toBeGreaterThanOrEqual(4);
    expect(rankCorrelation(grades)).toBeGreaterThanOrEqual(0.8);
  });

  test.each(DIFFICULTIES)('levels of difficulty %i are compact, and as asked', (difficulty) => {
    for (const seed of ['tea', 'coffee']) {
      const { files, par, idea } = search.generate({ seed, difficulty });
      const facts = factsOf(game, search, files);
      expect(facts).toMatchObject({
        par,
        difficulty,
        isCompact: true,
        idle: [],
        allCoins: 'solved',
      });
      expect(Math.min(5, Math.floor(facts.score))).toBe(difficulty);
      expect(idea).toEqual({ name: expect.any(String), lesson: expect.any(String) });
    }
  });

  test('a number and its text are the same seed', () => {
    expect(search.generate({ seed: 7, difficulty: 2 })).toEqual(
      search.generate({ seed: '7', difficulty: 2 }),
    );
  });

  test.each([0, 6, 2.5, NaN])('difficulty %s is refused', (difficulty) => {
    expect(() => search.generate({ seed: 1, difficulty })).toThrow('from 1 to 5');
  });
});
