// The stored forms of a draft and of its undo history.

import { InputError, type Files } from '@tileturn/core';
import * as v from 'valibot';
import { GAMES } from '../catalogue.ts';
import type { Draft } from '../puzzle.ts';
import { count, readStored, writeStored, type StoredFormat } from '../stored.ts';
import type { UndoHistory } from './revisions.ts';

const DRAFT: StoredFormat = { format: 'tileturn-draft', version: 1, noun: 'draft' };
const HISTORY: StoredFormat = { format: 'tileturn-undo', version: 1, noun: 'undo history' };

export interface DatedDraft extends Draft {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

const LATEST_DATE = 8.64e15;

const draftBody = v.pipe(
  v.object({
    game: v.string(),
    title: v.string(),
    files: v.array(v.string()),
    savedAt: v.pipe(count, v.maxValue(LATEST_DATE)),
  }),
  v.check(({ game, files }) =>
    GAMES.some(({ id, parts }) => id === game && parts.length === files.length),
  ),
);

/** Throws an `InputError` for anything but a sound draft of a version that we know. */
export function readDraft(text: string): DatedDraft {
  const parsed = v.safeParse(draftBody, readStored(DRAFT, text), { abortEarly: true });
  if (!parsed.success) throw new InputError('This draft is damaged.');
  return parsed.output;
}

export function writeDraft({ game, title, files, savedAt }: DatedDraft): string {
  return `${writeStored(DRAFT, { game, title, files, savedAt })}\n`;
}

/** Throws unless the text is the history of the draft as it was saved at that very time. */
export function readHistory(text: string, { files, savedAt }: DatedDraft): UndoHistory {
  const part = v.pipe(count, v.ltValue(files.length));
  const steps = v.array(v.array(v.tuple([part, count, v.string(), v.string()])));
  const body = v.object({ savedAt: v.literal(savedAt), past: steps, future: steps });
  return v.parse(body, readStored(HISTORY, text));
}

export function writeHistory({ past, future }: UndoHistory, { savedAt }: DatedDraft): string {
  return writeStored(HISTORY, { savedAt, past, future });
}

export function draftTitle({ title }: Pick<Draft, 'title'>): string {
  return title.trim() || 'Untitled level';
}

export function sameFiles(one: Files, other: Files): boolean {
  return one.every((text, part) => text === other[part]);
}

export function sameDraft(one: Draft, other: Draft): boolean {
  return one.game === other.game && one.title === other.title && sameFiles(one.files, other.files);
}
