import { InputError, plural } from '@tileturn/core';
import { isRecord, KINDS, RECORD_TYPES } from '../store/kinds.ts';
import { encode } from '../store/storage.ts';
import type { Store } from '../store/store.ts';
import { readProgress, writeProgress } from './format.ts';
import { withoutOrigin } from './import.ts';

/** All that is kept, stored or not. It lacks what could not be read: see `store.readFailure`. */
export async function exportBackup(store: Store): Promise<string> {
  store.flush();
  await store.loadAll();
  const entries = entriesToBackUp(store);
  entries.sort((one, other) => (one.path < other.path ? -1 : 1));
  return writeProgress(entries.flatMap(({ data }) => data ?? []));
}

/** What an export had to leave out, if anything. Ask after one, when all is loaded. */
export function describeLeftOut(store: Store): string | undefined {
  const { length } = entriesToBackUp(store).filter(({ data }) => data === undefined);
  if (length === 0) return undefined;
  return `The backup lacks ${plural(length, 'record')}, damaged or from a newer Tileturn.`;
}

/** Why an old backup is worth more than a new export, if it is. */
export function whyToKeep(store: Store, read: () => string): string | undefined {
  const entries = entriesToBackUp(store);
  const damaged = new Set(entries.flatMap(({ path, sound }) => (sound ? [] : path)));
  const isEmpty = damaged.size === entries.length;
  if (damaged.size === 0 && !isEmpty) return undefined;
  const isLost = (data: unknown): boolean =>
    damaged.has(encode(data).path) && !store.has(withoutOrigin(data));
  try {
    const records = readProgress(read()).filter(isRecord);
    if (records.some(isLost)) return 'holds records that are damaged here';
    return isEmpty && records.length > 0 ? 'holds progress, and there is none here' : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function entriesToBackUp(store: Store): ReturnType<Store['entries']> {
  return RECORD_TYPES.flatMap((type) => (KINDS[type].local ? [] : store.entries(type)));
}
