import { InputError, type Files } from '@tileturn/core';
import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';

const FORMAT = 'tileturn-draft';
const VERSION = 1;

/** A level in the making. Its files are kept as typed, and need not load. */
export interface Draft {
  readonly game: string;
  readonly title: string;
  readonly files: Files;
}

export interface DatedDraft extends Draft {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

const LATEST_DATE = 8.64e15;
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const header = v.object({ format: v.literal(FORMAT), version: v.pipe(whole, v.minValue(1)) });

const body = v.pipe(
  v.object({
    game: v.string(),
    title: v.string(),
    files: v.array(v.string()),
    savedAt: v.pipe(whole, v.maxValue(LATEST_DATE)),
  }),
  v.check(({ game, files }) =>
    GAMES.some(({ id, parts }) => id === game && parts.length === files.length),
  ),
);

/** Throws an `InputError` for anything but a sound draft of a version that we know. */
export function readDraft(text: string): DatedDraft {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success && v.is(header, json.output)) {
    if (json.output.version > VERSION) {
      throw new InputError('This draft was saved by a newer Tileturn.');
    }
    const parsed = v.safeParse(body, json.output, { abortEarly: true });
    if (parsed.success) return parsed.output;
  }
  throw new InputError('This draft is damaged.');
}

export function writeDraft({ game, title, files, savedAt }: DatedDraft): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, title, files, savedAt })}\n`;
}

export function titleOf({ title }: Pick<Draft, 'title'>): string {
  return title.trim() || 'Untitled level';
}

export function sameFiles(one: Files, other: Files): boolean {
  return one.every((text, part) => text === other[part]);
}
