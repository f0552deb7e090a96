// The levels that have been played. Their text is kept, so that no game depends on a file or a pack.

import { InputError } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import { LONGEST_LESSON, makePuzzle, shortText, type Puzzle } from '../puzzle.ts';
import type { RecordOf, StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

type Level = RecordOf<'level'>;

/** Of a level's records, the one that says most about where it came from. */
export function levelRecord(store: Store, key: string): Level | undefined {
  const levels = store.find('level', key).sort((a, b) => (a.title < b.title ? -1 : 1));
  return levels.find(({ daily, random }) => daily ?? random) ?? levels[0];
}

/** Nothing if the text does not load. */
export function puzzleOf({ game, files, title, lesson, daily, random }: Level): Puzzle | undefined {
  try {
    const puzzle = makePuzzle(gameById(game), files, title);
    return { ...puzzle, lesson: lesson && shortText(lesson, LONGEST_LESSON), daily, random };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A level, and for a daily one the record that finds it by its date. */
export function withDay(level: Level): StoredRecord[] {
  const { game, daily, key } = level;
  return daily ? [level, { type: 'day', key: `${game}/${daily}`, level: key }] : [level];
}

/** Reads what it takes to open a level, or that of a day. Only a browser has to wait for that. */
export async function loadLevel(store: Store, key: string): Promise<void> {
  await Promise.all((['level', 'game', 'result'] as const).map((type) => store.load(type, key)));
}

export async function loadDay(store: Store, game: string, date: string): Promise<void> {
  await Promise.all([store.load('day', `${game}/${date}`), store.load('streak', date)]);
  await Promise.all(levelsOfDay(store, game, date).map((key) => loadLevel(store, key)));
}

/** The keys of the levels that were played as a day's. There is one, unless a file brought more. */
export function levelsOfDay(store: Store, game: string, date: string): string[] {
  return store.find('day', `${game}/${date}`).map(({ level }) => level);
}

/** The dates whose level has been begun, in order. */
export function datesBegun(store: Store, game: string): string[] {
  const days = store.find('day').map(({ key }) => key.split('/'));
  return [...new Set(days.flatMap(([its, date]) => (its === game && date) || []))].sort();
}

/** All that is kept of a level, but for the day that it adds to a streak. */
export function recordsOfLevel(store: Store, key: string): StoredRecord[] {
  const played = (['game', 'result', 'open'] as const).flatMap((type) => store.find(type, key));
  return [...store.find('level', key).flatMap(withDay), ...played];
}
