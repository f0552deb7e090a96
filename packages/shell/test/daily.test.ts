import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  calendarOf,
  dailyJob,
  dailyPuzzle,
  dailyReport,
  dayOf,
  randomDifficulty,
  randomWins,
  recogniseDaily,
  setRandomDifficulty,
  streaksOf,
} from '../src/daily/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { mario, neverRun, press } from './puzzles.ts';
import { memoryStorage } from './support.ts';

let storage, store;

beforeEach(() => {
  vi.useFakeTimers();
  store = new ProgressStore((storage = memoryStorage()));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function at(time, zone = 'UTC') {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(time));
}

/** A corridor as long as the day of the month. */
function levelOf(date) {
  const length = Number(date.slice(8));
  const par = { shortest: length, perfect: length, coins: 0 };
  return { ...mario(`${' '.repeat(length)}I`, '#'.repeat(length + 1)), daily: date, par };
}

function win(level) {
  const play = store.open(level, neverRun);
  while (play.view.status === 'playing') play.move('r');
}

function winAt(time, zone) {
  at(time, zone);
  win(levelOf(time.slice(0, 10)));
}

test('the difficulty follows the week, and only real dates have a level', () => {
  const week = [4, 5, 6, 7, 8, 9].map((day) => dailyJob('mario', `2027-01-0${day}`).difficulty);
  expect([...week, dailyJob('mario', '2027-01-10').difficulty]).toEqual([2, 2, 3, 3, 4, 5, 4]);
  for (const date of ['2027-02-30', '2027-1-4', '2027-13-01']) {
    expect(() => dailyJob('mario', date)).toThrow('not a date');
  }
});

test("today's level follows the player's date, and not the hour", () => {
  for (const time of ['2027-01-04T00:00', '2027-01-04T23:59']) {
    at(time, 'Pacific/Auckland');
    expect(dailyJob('mario').seed).toBe('2027-01-04');
  }
});

test('a streak lives until a whole day is missed', () => {
  for (const day of ['01', '02', '03', '05', '06']) winAt(`2027-02-${day}T12:00`);
  at('2027-02-07T23:59');
  expect(streaksOf(store, 'mario')).toEqual({ current: 2, longest: 3 });
  at('2027-02-08T00:01');
  expect(streaksOf(store, 'mario')).toEqual({ current: 0, longest: 3 });
  expect(streaksOf(store, 'prison')).toEqual({ current: 0, longest: 0 });
});

test('a late win is on the calendar, but in no streak', () => {
  at('2027-02-10T00:01');
  win(levelOf('2027-02-09'));
  expect(dayOf(store, 'mario', '2027-02-09')).toMatchObject({
    result: { stars: 3 },
    onTime: false,
  });
  expect(streaksOf(store, 'mario').longest).toBe(0);
});

test('clock changes and travel break no streak', () => {
  winAt('2027-03-13T00:05', 'America/Los_Angeles');
  winAt('2027-03-14T23:55', 'America/Los_Angeles');
  // The flight skips the 15th.
  at('2027-03-16T07:00', 'Australia/Sydney');
  expect(streaksOf(store, 'mario').current).toBe(2);
  winAt('2027-03-16T08:00', 'Australia/Sydney');
  winAt('2027-03-17T08:00', 'Australia/Sydney');
  at('2027-03-16T22:00', 'Pacific/Honolulu');
  expect(streaksOf(store, 'mario')).toEqual({ current: 4, longest: 4 });
});

test('a daily in progress survives midnight, and tomorrow is not out', async () => {
  at('2027-02-09T23:59');
  store.open(levelOf('2027-02-09'), neverRun).move('r');
  store.flush();
  at('2027-02-10T00:01');
  const later = new ProgressStore(storage);
  expect(later.unfinished()).toMatchObject([{ daily: '2027-02-09', moves: 1 }]);
  const puzzle = await dailyPuzzle(later, { game: 'mario', date: '2027-02-09' }, neverRun);
  expect(later.open(puzzle, neverRun).moves).toBe('r');
  await expect(dailyPuzzle(later, { game: 'mario', date: '2027-02-11' }, neverRun)).rejects.toThrow(
    'not out',
  );
});

test('a calendar runs from Monday, with the result of each day', () => {
  winAt('2027-01-03T12:00');
  const weeks = calendarOf(store, 'mario', '2027-01');
  expect(weeks.map((week) => week.map((day) => day?.date.slice(8) ?? '--').join(' '))).toEqual([
    '-- -- -- -- 01 02 03',
    '04 05 06 07 08 09 10',
    '11 12 13 14 15 16 17',
    '18 19 20 21 22 23 24',
    '25 26 27 28 29 30 31',
  ]);
  expect([weeks[0][5], weeks[0][6], weeks[1][0]]).toMatchObject([
    { playable: true, result: undefined },
    { playable: true, result: { stars: 3 } },
    { playable: false },
  ]);
});

test('the result to paste gives no move away', () => {
  const day = { game: 'mario', date: '2027-01-03' };
  expect(dailyReport(store, day, undefined)).toBeUndefined();
  winAt('2027-01-02T12:00');
  winAt('2027-01-03T12:00');
  expect(dailyReport(store, day, levelOf(day.date).par)).toBe(
    'Tileturn · Sudo Mario Bros · 2027-01-03\n★★★ 3 moves, par 3 · streak 2',
  );
});

test('random play keeps its difficulty, and counts its wins', () => {
  setRandomDifficulty(store, 'mario', 5);
  setRandomDifficulty(store, 'mario', 1);
  win({ ...mario(' I', '##'), random: 1 });
  win({ ...mario('  I', '###'), random: 2 });
  const later = new ProgressStore(storage);
  expect([randomDifficulty(later, 'mario'), randomDifficulty(later, 'prison')]).toEqual([1, 3]);
  expect([randomWins(later, 'mario'), randomWins(later, 'mario', 2)]).toEqual([2, 1]);
});

test("today's level counts when it comes by a link, and another with its title does not", async () => {
  at('2027-03-05T12:00Z');
  const daily = { ...levelOf('2027-03-05'), title: 'Daily 2027-03-05' };
  const linked = (level) => ({ ...level, title: daily.title, daily: undefined });
  const generate = async () => daily;
  win(await recogniseDaily(store, linked(levelOf('2027-03-06')), generate));
  expect(streaksOf(store, 'mario').current).toBe(0);
  win(await recogniseDaily(store, linked(daily), generate));
  expect(dayOf(store, 'mario')).toMatchObject({ onTime: true, result: { stars: 3 } });
});

test('a win that came ahead of its day leaves that day to be won', () => {
  at('2027-03-04T12:00Z');
  const daily = levelOf('2027-03-05');
  win({ ...daily, daily: undefined });
  at('2027-03-05T12:00Z');
  const play = store.open(daily, neverRun);
  for (const command of ['undo', 'redo', 'right']) play.handle(command);
  store.flush();
  expect(dayOf(store, 'mario')).toMatchObject({ begun: true, result: undefined, onTime: false });
});

test('a later, better win does not pass for the one on the day', () => {
  at('2027-02-04T12:00');
  const level = levelOf('2027-02-04');
  const play = store.open(level, neverRun);
  for (const move of 'arrrr') play.move(move);
  at('2027-02-06T12:00');
  press(play, 'restart right right right right');
  expect(store.result(level.key).stars).toBe(3);
  expect(dayOf(store, 'mario', '2027-02-04')).toMatchObject({ onTime: true, result: { stars: 2 } });
});

test.each([
  ['00:01', 1],
  ['09:00', 0],
])('a daily begun at 23:59 and won at %s, through a reload, makes a streak of %i', (time, days) => {
  at('2027-02-09T23:59');
  store.open(levelOf('2027-02-09'), neverRun).move('r');
  store.leave();
  at(`2027-02-10T${time}`);
  store = new ProgressStore(storage);
  win(levelOf('2027-02-09'));
  expect(streaksOf(store, 'mario').current).toBe(days);
});
