import { grouped, plural } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { ParStatus } from '../stars.ts';
import { bestOf, type Result } from '../results.ts';
import type { ProgressStore } from '../progress/store.ts';
import { addDays, today, weekdayOf } from '../dates.ts';
import { streaksOf } from './streaks.ts';

export interface Day {
  readonly date: string;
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
  const onTime = new Set(store.find('streak', game).map(({ date }) => date));
  const results = new Map<string, Result[]>();
  for (const { game: its, daily, key } of store.find('level')) {
    if (its !== game || !daily) continue;
    results.set(daily, [...(results.get(daily) ?? []), ...store.find('result', key)]);
  }
  const now = today();
  return [...results.keys()].sort().map((date) => ({
    date,
    // A win that came ahead of the day, as from a file, must not make today look done.
    result: onTime.has(date) || date < now ? bestOf(results.get(date)!) : undefined,
    onTime: onTime.has(date),
    begun: true,
    playable: true,
  }));
}

export function dayOf(store: ProgressStore, game: string, date = today()): Day {
  return dayAmong(daysPlayed(store, game), date);
}

/** A month's weeks, from Monday to Sunday. Days of other months are left out. */
export function calendarOf(
  store: ProgressStore,
  game: string,
  month: string,
): (Day | undefined)[][] {
  const played = daysPlayed(store, game);
  const weeks: (Day | undefined)[][] = [];
  const first = `${month}-01`;
  let monday = addDays(first, -weekdayOf(first));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const dates = WEEKDAYS.map((_, weekday) => addDays(monday, weekday));
    weeks.push(dates.map((date) => (date.startsWith(month) ? dayAmong(played, date) : undefined)));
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

function dayAmong(played: readonly Day[], date: string): Day {
  const unplayed = { date, result: undefined, onTime: false, begun: false };
  return played.find((day) => day.date === date) ?? { ...unplayed, playable: date <= today() };
}
