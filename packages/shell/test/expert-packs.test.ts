import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/catalogue.ts';
import { factsOf, packNamed } from './level-facts.ts';

describe.each(GAMES)('the expert pack of $id', async (game) => {
  const search = await game.search();
  const withFacts = (id) =>
    packNamed(id).map((level) => ({ ...level, ...factsOf(game, search, level.files) }));
  const campaign = withFacts(game.id);
  const levels = withFacts(`${game.id}-expert`);
  const upperMedian = campaign.map(({ score }) => score).sort((a, b) => a - b)[campaign.length / 2];

  test.each(levels)('$title is compact and hard, with no idle piece', (level) => {
    expect(level).toMatchObject({ isCompact: true, idle: [], allCoins: 'solved' });
    expect(level.difficulty).toBeGreaterThan(upperMedian);
    expect(level.lesson.length).toBeLessThan(76);
  });

  test('has 20 levels, from the easiest to the hardest', () => {
    const scores = levels.map(({ score }) => score);
    expect(scores).toHaveLength(20);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  });

  test.each(['title', 'lesson', 'moves'])('no two levels of the game share their %s', (field) => {
    const all = [...campaign, ...levels].flatMap((level) => level[field] ?? []);
    expect(new Set(all).size).toBe(all.length);
  });
});
