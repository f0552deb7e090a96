import { InputError } from '@tileturn/core';
import type { ProgressStore } from '../progress/store.ts';
import { filingOf, isRecord, KINDS } from '../store/kinds.ts';
import { readProgress } from './format.ts';
import { Merge } from './merge.ts';
import { describeImport, takeStock } from './report.ts';

/** Adds a backup of any version, and says what that changed. If it throws, nothing has changed. */
export async function importBackup(store: ProgressStore, text: string): Promise<string> {
  const records = readProgress(text)
    .filter((data) => !KINDS[filingOf(data).type].local)
    .map(withoutOrigin);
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

/** A draft from elsewhere must not be saved over files here, nor pass for one in local storage. */
export function withoutOrigin(data: unknown): unknown {
  const isDocument = isRecord(data) && (data.type === 'draft' || data.type === 'plan');
  return isDocument ? { ...data, source: undefined, movedFrom: undefined } : data;
}
