// Drafts and plans are documents: each save replaces the version that it started from. If two tabs
// save the same document, the work of one carries on as a copy, so neither is lost.

import { fingerprint } from '../puzzle.ts';
import { freshSeed } from '../seed.ts';
import { latestFirst, latestOf, type RecordOf } from './kinds.ts';
import type { Store } from './store.ts';

export type Document = RecordOf<'draft' | 'plan'>;

export function newDocumentId(): string {
  return freshSeed() + freshSeed();
}

/** Saves what `was` has become. The result has a new key if another tab has saved meanwhile. */
export function saveDocument<Kind extends Document>(
  store: Store,
  was: Kind,
  edits: Partial<Kind>,
): Kind {
  store.refresh();
  const latest = latestOf(store.find(was.type, was.key));
  const clashes = latest && latest !== was && JSON.stringify(latest) !== JSON.stringify(was);
  const base = clashes ? copyOf(was, 'clash') : was;
  const savedAt = Math.max(store.now(), was.savedAt + 1);
  const saved = { ...base, ...edits, savedAt, movedFrom: undefined };
  store.change([saved], clashes ? [was, base] : [was]);
  return saved;
}

/** Where two tabs saved at the same moment, gives the earlier version a key of its own. */
export function separateClashes(store: Store): void {
  for (const type of ['draft', 'plan'] as const) {
    const keys = new Set<string>();
    const versions = store.find(type).sort(latestFirst);
    const losers = versions.filter(({ key }) => keys.has(key) || !keys.add(key));
    store.change(
      losers.map((loser) => copyOf(loser, 'clash')),
      losers,
    );
  }
}

/** Its key follows from its content, so two tabs that make the copy make the same one. */
export function copyOf<Kind extends Document>(document: Kind, copy: Kind['copy']): Kind {
  return { ...document, key: fingerprint(JSON.stringify(document)), copy };
}

/** What tells a copy from its original in a list. */
export function describeCopy({ copy }: Pick<Document, 'copy'>): string | undefined {
  return copy && { clash: 'Copy from another tab', import: 'Copy from a backup' }[copy];
}
