import { InputError } from '@tileturn/core';
import { isRecord, KINDS, RECORD_TYPES } from '../store/kinds.ts';
import { encode } from '../store/storage.ts';
import type { Store } from '../store/store.ts';
import { readProgress, writeProgress } from './format.ts';

/** All that is kept, stored or not. It lacks what could not be read: see `store.readFailure`. */
export async function exportBackup(store: Store): Promise<string> {
  store.flush();
  await store.loadAll();
  const entries = RECORD_TYPES.flatMap((type) => (KINDS[type].local ? [] : store.entries(type)));
  entries.sort((one, other) => (one.path < other.path ? -1 : 1));
  return writeProgress(entries.flatMap(({ data }) => data ?? []));
}

/** Whether a file holds a record that is damaged in the store, and so is worth more than an export. */
export function canRepair(store: Store, read: () => string): boolean {
  const entries = RECORD_TYPES.flatMap((type) => store.entries(type));
  const damaged = new Set(entries.flatMap(({ path, sound }) => (sound ? [] : path)));
  try {
    const isLost = (data: unknown): boolean => isRecord(data) && damaged.has(encode(data).path);
    return damaged.size > 0 && readProgress(read()).some(isLost);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
