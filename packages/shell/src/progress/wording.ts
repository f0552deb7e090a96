import { plural } from '@tileturn/core';
import { shortText } from '../puzzle.ts';
import { filingOf, KINDS, RECORD_TYPES, type StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';
import { levelRecord } from './levels.ts';

const MOST_NAMED = 3;

/** "Not saved: the result “Snail” and the pack “Week 1”." */
export function describeUnsaved(store: Store): string | undefined {
  const { unsaved } = store;
  if (unsaved.length === 0) return undefined;
  const names = unsaved.slice(0, MOST_NAMED).map((record) => nameOf(store, record));
  const rest = unsaved.length > MOST_NAMED ? [`${unsaved.length - MOST_NAMED} more`] : [];
  return `Not saved: ${new Intl.ListFormat('en-GB').format([...new Set(names), ...rest])}.`;
}

/** How many of the small records are damaged or from a newer Tileturn. They are left as they are. */
export function countNotUnderstood(store: Store): number {
  return RECORD_TYPES.filter((type) => !KINDS[type].large && !KINDS[type].local)
    .flatMap((type) => store.entries(type))
    .filter(({ sound }) => !sound).length;
}

export function describeNotUnderstood(count: number): string | undefined {
  if (count === 0) return undefined;
  return `Kept but not read: ${plural(count, 'record')}, damaged or from a newer Tileturn.`;
}

function nameOf(store: Store, record: StoredRecord): string {
  const { noun } = KINDS[record.type];
  if ('title' in record) return `the ${noun} “${shortText(record.title) || 'Untitled'}”`;
  const level = levelRecord(store, filingOf(record).key);
  const what = record.type === 'game' ? 'game' : noun;
  return level ? `your ${what} on “${shortText(level.title)}”` : `your ${what}`;
}
