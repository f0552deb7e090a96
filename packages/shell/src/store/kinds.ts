// The list of stored kinds. Storing, backups and warnings all go by it, so a new kind needs only a
// shape in records.ts and a line here.

import * as v from 'valibot';
import * as shapes from './records.ts';

interface Kind {
  readonly shape: v.GenericSchema;
  /** What users call one. Only their own work has a name, and is worth a warning if unsaved. */
  readonly noun?: string;
  /** One may be megabytes, so a browser reads it only on `Store.load`. */
  readonly large?: true;
  /** They pile up with each level played, so the same holds. */
  readonly many?: true;
  /** Left out of backups: it is worked out from other records, or is true only here. */
  readonly local?: true;
}

const TABLE = {
  result: { shape: shapes.result, noun: 'result', many: true },
  game: { shape: shapes.game, noun: 'saved game', many: true },
  pack: { shape: shapes.pack, noun: 'pack', large: true },
  draft: { shape: shapes.draft, noun: 'draft', large: true },
  plan: { shape: shapes.plan, noun: 'unfinished pack', large: true },
  streak: { shape: shapes.streak, noun: 'daily win', many: true },
  level: { shape: shapes.level, many: true },
  setting: { shape: shapes.setting },
  check: { shape: shapes.check },
  /** The draft with this key is deleted, but can be restored. */
  deleted: { shape: shapes.mark },
  day: { shape: shapes.day, many: true, local: true },
  outline: { shape: shapes.outline, large: true, local: true },
  undo: { shape: shapes.undo, large: true, local: true },
  open: { shape: shapes.open, local: true },
  moved: { shape: shapes.moved, local: true },
  /** The single progress file with this fingerprint has been merged. */
  merged: { shape: shapes.mark, local: true },
  /** Holds what fits no other kind: it is damaged, or from a newer Tileturn. */
  other: { shape: v.never() },
} satisfies Record<string, Kind>;

export type RecordType = keyof typeof TABLE;
export type RecordOf<Type extends RecordType> = {
  [Each in Type]: Readonly<{ type: Each } & v.InferOutput<(typeof TABLE)[Each]['shape']>>;
}[Type];
export type StoredRecord = RecordOf<Exclude<RecordType, 'other'>>;

export const KINDS: Readonly<Record<RecordType, Kind>> = TABLE;
export const RECORD_TYPES = Object.keys(KINDS) as readonly RecordType[];

export function isRecord(data: unknown): data is StoredRecord {
  return v.is(KINDS[filingOf(data).type].shape, data);
}

/** What anything is filed under, whether or not it is a sound record. */
export function filingOf(data: unknown): { type: RecordType; key: string } {
  const { type, date, key = date } = Object(data) as Record<string, unknown>;
  const known = typeof type === 'string' && Object.hasOwn(KINDS, type) && typeof key === 'string';
  return known ? { type: type as RecordType, key } : { type: 'other', key: '' };
}

/** Ties go by content, so that the order of merging does not matter. */
export function latestFirst(one: { savedAt: number }, other: { savedAt: number }): number {
  return other.savedAt - one.savedAt || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1);
}

export function latestOf<Dated extends { savedAt: number }>(
  records: readonly Dated[],
): Dated | undefined {
  let [latest] = records;
  for (const record of records.slice(1)) if (latestFirst(record, latest!) < 0) latest = record;
  return latest;
}
