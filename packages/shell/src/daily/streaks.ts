import { plural } from '@tileturn/core';
import type { ProgressStore } from '../progress/store.ts';
import { dateOf, daysBetween, utcOffsetOf } from '../dates.ts';

export interface Streaks {
  /** Still alive if its last win was yesterday. */
  readonly current: number;
  readonly longest: number;
}

interface Day {
  readonly date: string;
  readonly utcOffset: number;
}

/** Travel that puts the clock forward this many minutes can skip most or all of a date. */
const LONG_JOURNEY = 8 * 60;

/** Runs of days whose level was won on the day itself. */
export function streaksOf(store: ProgressStore, game: string, now = new Date()): Streaks {
  const wins = store
    .find('streak')
    .filter((win) => win.game === game)
    .sort((a, b) => a.date.localeCompare(b.date) || b.utcOffset - a.utcOffset);
  const here = { date: dateOf(now), utcOffset: utcOffsetOf(now) };
  let [run, current, longest] = [0, 0, 0];
  let last: Day | undefined;
  for (const win of wins) {
    if (win.date !== last?.date) run = last && follows(win, last) ? run + 1 : 1;
    last = win;
    longest = Math.max(longest, run);
    // A win may lie ahead of today after travel west; further ahead, a clock was wrong.
    if (daysBetween(win.date, here.date) >= -2 && follows(here, win)) current = run;
  }
  return { current, longest };
}

export function describeStreaks({ current, longest }: Streaks): string {
  return `Streak: ${plural(current, 'day')}. Longest: ${plural(longest, 'day')}.`;
}

function follows(day: Day, before: Day): boolean {
  const travelled = day.utcOffset - before.utcOffset >= LONG_JOURNEY;
  return daysBetween(before.date, day.date) <= (travelled ? 2 : 1);
}
