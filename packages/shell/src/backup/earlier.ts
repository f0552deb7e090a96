// Takes over what earlier releases kept: local storage on the site, and loose files in the terminal.
// A copy of such a release may still be running, so its texts are only read. What has been taken
// is noted in the same change, which makes the move safe to interrupt and to repeat.

import { InputError } from '@tileturn/core';
import type { ProgressStore } from '../progress/store.ts';
import { fingerprint } from '../puzzle.ts';
import type { Document } from '../store/documents.ts';
import { filingOf } from '../store/kinds.ts';
import { NewerVersionError } from '../stored.ts';
import { fromOwnFormat, readProgress } from './format.ts';
import { Merge } from './merge.ts';

/**
 * Texts named `record-HASH`, `draft-ID`, `deleted-ID`, `undo-ID`, `plan-ID`, `muted` and `zoom`, and
 * `progress` for the single file.
 */
export interface EarlierData {
  readonly names: readonly string[];
  read(name: string): string | undefined;
}

/** The names whose present text has not been taken over. */
export function notMoved(store: ProgressStore, earlier: EarlierData): string[] {
  const taken = takenTexts(store);
  return earlier.names.filter((name) => taken[name] !== stampOf(earlier, name));
}

/** The store must have all its kinds loaded. */
export function moveOver(store: ProgressStore, earlier: EarlierData): void {
  const taken = takenTexts(store);
  const texts = new Map<string, string>();
  for (const name of notMoved(store, earlier)) {
    const text = earlier.read(name);
    if (text !== undefined) texts.set(name, text);
  }
  const records = [...texts].flatMap(([name, text]) => recordsIn(name, text));
  const single = texts.get('progress');
  const fromSingle = single === undefined ? [] : readSingleFile(store, single, records);
  if (store.notice) texts.delete('progress');

  // A draft that an earlier release has saved again replaces the version taken from it before.
  const documents: Document[] = [...store.find('draft'), ...store.find('plan')];
  const replaced = documents.filter(
    ({ movedFrom: name }) => name && name in taken && texts.has(name),
  );
  const { added, removed } = new Merge(store, [...records, ...fromSingle], replaced);
  if (texts.size > 0) {
    for (const [name, text] of texts) taken[name] = stampOf({ read: () => text }, name);
    added.push({ type: 'moved', key: '', texts: taken, savedAt: store.now() });
    removed.push(...store.find('moved'));
  }
  store.change(added, removed);
  store.flush();
}

function takenTexts(store: ProgressStore): Record<string, string> {
  return Object.assign({}, ...store.find('moved').map(({ texts }) => texts));
}

/** A record was named by its content, so it need not be read to be known. */
function stampOf(earlier: Pick<EarlierData, 'read'>, name: string): string {
  return name.startsWith('record-') ? '' : fingerprint(earlier.read(name) ?? '');
}

function recordsIn(name: string, text: string): unknown[] {
  const [, kind, key = ''] = /^([a-z]+)(?:-(.*))?$/s.exec(name) ?? [];
  switch (kind) {
    case 'draft':
    case 'plan':
      return [{ ...fromOwnFormat(kind, key, text), movedFrom: name }];
    case 'undo':
      return [fromOwnFormat(kind, key, text)];
    case 'deleted':
      return [{ type: kind, key }];
    case 'muted':
    case 'zoom':
      return [{ type: 'setting', key: kind, value: text, savedAt: 0 }];
    case 'record':
      try {
        return readProgress(text);
      } catch {
        return text === '' ? [] : [{ name, text }];
      }
    default:
      return [];
  }
}

/** Each content is merged once, so that a game which the player deletes stays deleted. */
function readSingleFile(store: ProgressStore, text: string, moving: unknown[]): unknown[] {
  const merged = { type: 'merged', key: fingerprint(text) };
  const known = [...store.find('merged'), ...moving].map(filingOf);
  if (known.some(({ type, key }) => type === merged.type && key === merged.key)) return [];
  try {
    return [...readProgress(text), merged];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    store.notice = `Earlier progress could not be read, and is left as it is. ${error.message}`;
    return error instanceof NewerVersionError ? [] : [merged];
  }
}
