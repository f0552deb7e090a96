import { InputError } from '@tileturn/core';
import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';
import type { Progress } from './progress.ts';

const FORMAT = 'tileturn-progress';
const VERSION = 1;

export class NewerProgressError extends InputError {}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const key = v.pipe(v.string(), v.regex(/^[a-z]+-[0-9a-f]{16}$/));

const header = v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });

const savedGame = v.pipe(
  v.object({
    game: v.string(),
    files: v.array(v.string()),
    key,
    title: v.string(),
    attempts: v.array(v.object({ moves: v.string(), hinted: v.boolean() })),
    attempt: count,
    turn: count,
    won: v.boolean(),
    savedAt: count,
  }),
  v.check(({ game: id, files, attempts, attempt }) => {
    const game = GAMES.find((each) => each.id === id);
    if (!game || files.length !== game.parts.length || attempt >= attempts.length) return false;
    const invalidMove = new RegExp(`[^${Object.keys(game.moves).join('')}]`);
    return !attempts.some(({ moves }) => invalidMove.test(moves));
  }),
);

const body = v.object({
  results: v.record(
    key,
    v.object({ stars: v.picklist([1, 2, 3]), score: count, moves: v.string() }),
  ),
  games: v.array(savedGame),
});

/** Throws an `InputError` for anything but sound progress of a version that we know. */
export function readProgress(text: string): Progress {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new InputError('This is not a Tileturn progress file, or it is damaged.', { cause });
  }
  if (!v.is(header, data)) throw new InputError('This is not a Tileturn progress file.');
  if (data.version > VERSION)
    throw new NewerProgressError('This progress was saved by a newer Tileturn.');
  const parsed = v.safeParse(body, data, { abortEarly: true });
  if (!parsed.success) throw new InputError('This progress file is damaged.');
  return parsed.output;
}

export function writeProgress({ results, games }: Progress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, results, games })}\n`;
}
