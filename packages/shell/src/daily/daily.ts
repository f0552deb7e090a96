import { InputError, quoted } from '@tileturn/core';
import type { Job, Runner } from '../jobs/jobs.ts';
import { levelsOfDay } from '../progress/levels.ts';
import type { ProgressStore } from '../progress/store.ts';
import type { Puzzle } from '../puzzle.ts';
import { dateInTitle, isDate, today, weekdayOf } from '../dates.ts';

export type GenerateJob = Extract<Job, { kind: 'generate' }>;

/** From Monday on: the week starts gently and ends hard. */
const DIFFICULTY = [2, 2, 3, 3, 4, 5, 4];

export function dailyJob(game: string, date = today()): GenerateJob {
  if (!isDate(date)) throw new InputError(`${quoted(date)} is not a date; write it as ${today()}.`);
  const difficulty = DIFFICULTY[weekdayOf(date)]!;
  return { kind: 'generate', game, seed: date, difficulty, title: `Daily ${date}`, daily: date };
}

/** A day's level to play: the one that the player began, if any. Days to come are refused. */
export async function dailyPuzzle(
  store: ProgressStore,
  { game, date }: { readonly game: string; readonly date: string },
  run: Runner,
  signal?: AbortSignal,
): Promise<Puzzle> {
  const job = dailyJob(game, date);
  const begun = levelsOfDay(store, game, date);
  const [puzzle] = begun.flatMap((key) => store.puzzle(key) ?? []);
  if (puzzle) return { ...puzzle, daily: date };
  if (date > today()) throw new InputError(`The level of ${date} is not out yet.`);
  return run(job, signal);
}

/** A link does not say that its level is a day's, so one with a day's title is compared with it. */
export async function recogniseDaily(
  store: ProgressStore,
  puzzle: Puzzle,
  run: Runner,
  signal?: AbortSignal,
): Promise<Puzzle> {
  const date = dateInTitle(puzzle.title);
  if (!date) return puzzle;
  const day = { game: puzzle.game, date };
  const daily = await dailyPuzzle(store, day, run, signal).catch(() => undefined);
  return daily?.key === puzzle.key ? daily : puzzle;
}
