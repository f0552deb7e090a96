// Progress is a set of small records that never change. Merging two sets is their union.

import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';
import { isDate } from '../dates.ts';
import { count } from '../stored.ts';

/** The last moment that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

const key = v.pipe(v.string(), v.regex(/^[a-z]+-[0-9a-f]{16}$/));
const game = v.pipe(
  v.string(),
  v.check((id) => GAMES.some((each) => each.id === id)),
);
const date = v.pipe(v.string(), v.check(isDate));
const texts = v.pipe(v.array(v.string()), v.readonly());
/** Milliseconds since 1970. */
const savedAt = v.pipe(count, v.maxValue(END_OF_TIME));

/** A level's text stands apart from its games, so that a move does not save it again. */
const level = v.object({
  type: v.literal('level'),
  key,
  game,
  title: v.string(),
  lesson: v.optional(v.string()),
  files: texts,
  daily: v.optional(date),
  random: v.optional(count),
});

/** The moves made on a level, never a state. */
const savedGame = v.pipe(
  v.object({
    type: v.literal('game'),
    key,
    attempts: v.pipe(v.array(v.object({ moves: v.string(), hinted: v.boolean() })), v.readonly()),
    attempt: count,
    turn: count,
    won: v.boolean(),
    savedAt,
  }),
  v.check(
    ({ key, attempts, attempt }) =>
      attempt < attempts.length && attempts.every(({ moves }) => areMovesOf(key, moves)),
  ),
);

const result = v.pipe(
  v.object({
    type: v.literal('result'),
    key,
    stars: v.picklist([1, 2, 3]),
    score: count,
    moves: v.string(),
  }),
  v.check(({ key, moves }) => areMovesOf(key, moves)),
);

/** A daily level won on its own day. `utcOffset` is the player's clock then, in minutes east. */
const streak = v.object({ type: v.literal('streak'), game, date, utcOffset: v.number() });

const pack = v.object({
  type: v.literal('pack'),
  key: v.string(),
  title: v.string(),
  author: v.string(),
  levels: v.array(
    v.object({
      game: v.string(),
      title: v.string(),
      lesson: v.optional(v.string()),
      files: texts,
      problem: v.optional(v.string()),
    }),
  ),
  savedAt,
});

const setting = v.object({
  type: v.literal('setting'),
  key: v.string(),
  value: v.number(),
  savedAt,
});

/** Says that the single progress file with this fingerprint has been merged. */
const merged = v.object({ type: v.literal('merged'), key: v.string() });

const record = v.variant('type', [level, savedGame, result, streak, pack, setting, merged]);

export type ProgressRecord = v.InferOutput<typeof record>;
export type RecordOf<Type> = Extract<ProgressRecord, { type: Type }>;

export function isRecord(data: unknown): data is ProgressRecord {
  return v.is(record, data);
}

/** The id of the game that a level's key belongs to. */
export function gameOfKey(key: string): string {
  return key.split('-')[0]!;
}

function areMovesOf(key: string, moves: string): boolean {
  const known = GAMES.find(({ id }) => id === gameOfKey(key))?.moves;
  return known !== undefined && !new RegExp(`[^${Object.keys(known).join('')}]`).test(moves);
}
