// A backup is `{ format, version, records }`. Version 2 had the texts of drafts and plans beside its
// records, and version 1 had `results` and `games`.

import { InputError } from '@tileturn/core';
import * as v from 'valibot';
import { PROGRESS } from '../store/storage.ts';
import { readStored, writeStored } from '../stored.ts';
import { fromVersion1 } from './version-1.ts';

/** Just under the longest text that JavaScript can hold. It binds exports as it does imports. */
export const MOST_PROGRESS_BYTES = 500 * 1024 * 1024;

const textsById = v.optional(v.record(v.string(), v.string()));
const body = v.object({ records: v.array(v.unknown()), drafts: textsById, plans: textsById });

/** The records of a backup of any version, each still to be checked by `isRecord`. */
export function readProgress(text: string): unknown[] {
  const data = readStored(PROGRESS, text);
  const records =
    data.version === 1
      ? fromVersion1(data)
      : v.is(body, data) && [
          ...data.records,
          ...Object.entries(data.drafts ?? {}).map(([id, it]) => fromOwnFormat('draft', id, it)),
          ...Object.entries(data.plans ?? {}).map(([id, it]) => fromOwnFormat('plan', id, it)),
        ];
  if (!records) throw new InputError('This progress file is damaged.');
  return records;
}

/** Throws an `InputError` if the file would be too large to import. */
export function writeProgress(records: readonly unknown[]): string {
  const sizes = records.map(
    (record) => new TextEncoder().encode(JSON.stringify(record)).length + 1,
  );
  if (sizes.reduce((sum, size) => sum + size, 100) > MOST_PROGRESS_BYTES) {
    const limit = `${MOST_PROGRESS_BYTES / 2 ** 20} MiB`;
    throw new InputError(`A backup can hold ${limit}, and there is more here. Remove some packs.`);
  }
  return `${writeStored(PROGRESS, { records })}\n`;
}

/** These each had a format of their own. A text that cannot be read is kept inside its record. */
export function fromOwnFormat(type: 'draft' | 'plan' | 'undo', key: string, text: string): object {
  try {
    const data = readStored({ format: `tileturn-${type}`, version: 1, noun: type }, text);
    // A plan had no time.
    return { savedAt: 0, ...data, type, key, format: undefined, version: undefined };
  } catch {
    return { type, key, text };
  }
}
