// The packs that a player has added. They are part of progress, so a backup holds them.

import { InputError } from '@tileturn/core';
import { latestFirst } from '../progress/games.ts';
import type { RecordOf } from '../progress/records.ts';
import type { ProgressStore } from '../progress/store.ts';
import { makePack, sourcesOf, withId } from '../packs/make-pack.ts';
import type { Pack } from '../packs/pack.ts';

const made = new WeakMap<RecordOf<'pack'>, Pack | undefined>();

/** The latest first. */
export function addedPacks(store: ProgressStore): Pack[] {
  const ids = new Set(
    store
      .find('pack')
      .sort(latestFirst)
      .map(({ key }) => key),
  );
  return [...ids].flatMap((id) => addedPack(store, id) ?? []);
}

export function addedPack(store: ProgressStore, id: string): Pack | undefined {
  const [record] = store.find('pack', id);
  if (!record) return undefined;
  if (!made.has(record)) made.set(record, packOf(record));
  return made.get(record);
}

/** False if it could not be stored; `store.warning` says why, and it lasts as long as the app. */
export function addPack(store: ProgressStore, pack: Pack): boolean {
  const { id: key, title, author } = pack;
  if (store.find('pack', key).length > 0) return store.flush();
  const record = {
    type: 'pack',
    key,
    title,
    author,
    levels: sourcesOf(pack),
    savedAt: store.now(),
  } as const;
  made.set(record, pack);
  return store.change(record);
}

/** The results and games on its levels stay. */
export function removePack(store: ProgressStore, id: string): void {
  store.change(undefined, store.find('pack', id));
}

function packOf(record: RecordOf<'pack'>): Pack | undefined {
  try {
    return withId(makePack(record), record.key);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
