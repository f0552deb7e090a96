// What takes up the room in a store, in pieces that a user can name and delete.

import { recordsOfLevel } from '../progress/levels.ts';
import type { ProgressStore } from '../progress/store.ts';
import { filingOf, type RecordType, type StoredRecord } from '../store/kinds.ts';
import { levelNames } from './library.ts';
import { keepPlannedLevels } from './plans.ts';

export type HoldingKind = 'level' | 'pack' | 'draft' | 'plan';

export interface Holding {
  readonly kind: HoldingKind;
  readonly key: string;
  readonly title: string;
  /** In characters, which is about the bytes. */
  readonly size: number;
}

/** The records that make up a holding. A pack is measured by its outline, without being read. */
const PARTS = {
  level: ['level', 'game', 'result'],
  pack: ['outline', 'check'],
  draft: ['draft', 'undo', 'deleted'],
  plan: ['plan'],
} as const satisfies Record<HoldingKind, readonly RecordType[]>;

/** The largest first. */
export function holdingsOf(store: ProgressStore, kind: HoldingKind): Holding[] {
  const found = new Map<string, { title?: string; size: number }>();
  for (const { data, sound, size } of PARTS[kind].flatMap((type) => store.entries(type))) {
    if (!sound) continue;
    const [record, { key }] = [data as StoredRecord, filingOf(data)];
    const sum = found.get(key) ?? { size: 0 };
    sum.size += size + ('size' in record ? record.size : 0);
    if ('title' in record) sum.title = record.title;
    found.set(key, sum);
  }
  const nameOf = kind === 'level' ? levelNames(store) : undefined;
  return [...found]
    .map(([key, { title, size }]) => {
      return { kind, key, size, title: (nameOf?.(key)?.title ?? title)?.trim() || 'Untitled' };
    })
    .sort((one, other) => other.size - one.size);
}

/** Deletes them for good, in one change. */
export async function deleteHoldings(
  store: ProgressStore,
  holdings: readonly Pick<Holding, 'kind' | 'key'>[],
): Promise<void> {
  for (const { kind, key } of holdings) if (kind === 'pack') await store.load('pack', key);
  const records = holdings.flatMap(({ kind, key }): StoredRecord[] => {
    if (kind === 'level') return recordsOfLevel(store, key);
    const types = kind === 'pack' ? ([...PARTS.pack, 'pack'] as const) : PARTS[kind];
    return types.flatMap((type) => store.find(type, key));
  });
  store.change([], records);
  keepPlannedLevels(store, records);
  store.flush();
}
