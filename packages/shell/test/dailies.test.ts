import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { hashText } from '@tileturn/core';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/catalogue.ts';
import { dailyJob } from '../src/daily/daily.ts';
import { addDays } from '../src/dates.ts';
import { factsOf } from './level-facts.ts';

// Calendars and streaks hold results for past days, so a day's level must never change.
// The whole year takes minutes, and runs only when TILETURN_ALL_DAYS is set.

const YEAR = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day));
/** Ten days, among them every day of the week. */
const SAMPLE = YEAR.filter((_, day) => day % 40 === 0);

describe.each(GAMES)('the daily levels of $id', async (game) => {
  const search = await game.search();
  const pins = fileURLToPath(new URL(`dailies/${game.id}.txt`, import.meta.url));

  function levelOf(date) {
    const job = dailyJob(game.id, date);
    const { files, idea } = search.generate(job);
    const hash = hashText(files.join('\n')).toString(16).padStart(8, '0');
    return { files, idea: idea.name, asked: job.difficulty, pin: `${date} ${hash}\n` };
  }

  test.each(SAMPLE)('%s keeps its level', (date) => {
    const pinned = readFileSync(pins, 'utf8').split(/^/m);
    expect(levelOf(date).pin).toBe(pinned[YEAR.indexOf(date)]);
  });

  test.runIf(process.env.TILETURN_ALL_DAYS)(
    'every day keeps its level, which is as asked and has a win of its own',
    { timeout: 1_800_000 },
    async () => {
      const days = YEAR.map(levelOf).map((day) => ({
        ...day,
        ...factsOf(game, search, day.files),
      }));
      for (const day of days) {
        expect(day).toMatchObject({ difficulty: day.asked, idle: [], isCompact: true });
      }
      expect(new Set(days.map(({ moves }) => moves)).size).toBe(YEAR.length);
      for (let first = 0; first + 7 <= YEAR.length; first++) {
        const ideas = new Set(days.slice(first, first + 7).map(({ idea }) => idea));
        expect(ideas.size, YEAR[first]).toBeGreaterThan(1);
      }
      await expect(days.map(({ pin }) => pin).join('')).toMatchFileSnapshot(pins);
    },
  );
});
