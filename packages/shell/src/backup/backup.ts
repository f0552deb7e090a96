import { InputError } from '@tileturn/core';
import type { ProgressStore } from '../progress/store.ts';
import { filingOf, isRecord, KINDS, RECORD_TYPES } from '../store/kinds.ts';
import { encode } from '../store/storage.ts';
import { readProgress, writeProgress } from './format.ts';
import { Merge } from './merge.ts';
import { describeImport, takeStock } from './report.ts';

/** All that is kept, stored or not. It lacks what could not be read: see `store.readFailure`. */
export async function exportBackup(store: ProgressStore): Promise<string> {
  store.flush();
  await store.loadAll();
  const entries = RECORD_TYPES.flatMap((type) => (KINDS[type].local ? [] : store.entries(type)));
  entries.sort((one, other) => (one.path < other.path ? -1 : 1));
  return writeProgress(entries.flatMap(({ data }) => data ?? []));
}

/** Adds a backup of any version, and says what that changed. If it throws, nothing has changed. */
export async function importBackup(store: ProgressStore, text: string): Promise<string> {
  const records = readProgress(text)
    .filter((data) => !KINDS[filingOf(data).type].local)
    .map((data) =>
      isRecord(data) && 'movedFrom' in data ? { ...data, movedFrom: undefined } : data,
    );
  await store.settle();
  await store.loadAll();
  const before = takeStock(store);
  const { added, removed } = new Merge(store, records);
  try {
    if (store.readFailure) throw new Error(store.readFailure);
    await store.changeOrFail(added, removed);
  } catch (cause) {
    throw new InputError(`The import could not be saved. ${(cause as Error).message}`, { cause });
  }
  return describeImport(before, takeStock(store), added);
}

/** Whether a file holds a record that is damaged in the store, and so is worth more than an export. */
export function canRepair(store: ProgressStore, read: () => string): boolean {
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
