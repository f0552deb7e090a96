import { grouped, plural } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { ParStatus } from '../stars.ts';
import { bestOf, type Result } from '../results.ts';
import { datesBegun, levelsOfDay } from '../progress/levels.ts';
import type { ProgressStore } from '../progress/store.ts';
import { addDays, today, weekdayOf } from '../dates.ts';
import { streaksOf } from './streaks.ts';

export interface Day {
  readonly date: string;
  /** The best win on the day itself, or else the best later one. */
  readonly result: Result | undefined;
  /** Won on the day itself, and so part of a streak. */
  readonly onTime: boolean;
  readonly begun: boolean;
  readonly playable: boolean;
}

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const MONTHS =
  'January February March April May June July August September October November December';

export function monthName(month: string): string {
  return `${MONTHS.split(' ')[Number(month.slice(5, 7)) - 1]} ${month.slice(0, 4)}`;
}

/** Every day whose level has been begun, in order. */
export function daysPlayed(store: ProgressStore, game: string): Day[] {
  return datesBegun(store, game).map((date) => dayOf(store, game, date));
}

export function dayOf(store: ProgressStore, game: string, date = today()): Day {
  const keys = levelsOfDay(store, game, date);
  const streaks = store.find('streak', date).filter((streak) => streak.game === game);
  const [begun, onTime, now] = [keys.length > 0, streaks.length > 0, today()];
  // A win that came ahead of the day, as from a file, must not make today look done.
  const wins = onTime || date < now ? keys.flatMap((key) => store.find('result', key)) : [];
  const result = bestOf(streaks.flatMap(({ win }) => win ?? [])) ?? bestOf(wins);
  return { date, result, onTime, begun, playable: begun || date <= now };
}

/** A month's weeks, from Monday to Sunday. Days of other months are left out. */
export function calendarOf(
  store: ProgressStore,
  game: string,
  month: string,
): (Day | undefined)[][] {
  const weeks: (Day | undefined)[][] = [];
  const first = `${month}-01`;
  let monday = addDays(first, -weekdayOf(first));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const dates = WEEKDAYS.map((_, weekday) => addDays(monday, weekday));
    weeks.push(
      dates.map((date) => (date.startsWith(month) ? dayOf(store, game, date) : undefined)),
    );
  }
  return weeks;
}

/** A day's result to paste into a chat. It gives no move away. Nothing unless the day is won. */
export function dailyReport(
  store: ProgressStore,
  { game, date }: { readonly game: string; readonly date: string },
  par: ParStatus,
): string | undefined {
  const { result, onTime } = dayOf(store, game, date);
  if (!result) return undefined;
  const stars = '★'.repeat(result.stars).padEnd(3, '☆');
  const moves =
    plural(result.moves.length, 'move') +
    (typeof par === 'object' ? `, par ${grouped(par.perfect)}` : '');
  const streak = `streak ${grouped(streaksOf(store, game).current)}`;
  const parts = [`${stars} ${moves}`, ...(onTime ? [] : ['played late']), streak];
  return `Tileturn · ${gameById(game).title} · ${date}\n${parts.join(' · ')}`;
}
