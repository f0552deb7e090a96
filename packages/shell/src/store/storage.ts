// How records lie in a storage: each is a text at the path TYPE/FOLDER/KEY-CONTENT, where KEY and
// CONTENT are hashes. So the records about one level are found without reading any other.

import { hashText } from '@tileturn/core';
import { fingerprint } from '../puzzle.ts';
import { readStored, writeStored } from '../stored.ts';
import { filingOf, KINDS, type RecordType } from './kinds.ts';

/** Where a front end keeps records. Other copies of the game use it too. Any method may throw. */
export interface RecordStorage {
  /** The names in a folder, such as `game` or `game/3f`. */
  list(folder: string): string[];
  read(path: string): string | undefined;
  /** Writes all of the texts or none, and only then removes the paths that are there. */
  save(texts: ReadonlyMap<string, string>, removed: readonly string[]): void | Promise<void>;
  /** Where reading takes a wait, readies a folder for `list` and `read`. False if it was ready. */
  load?(folder: string): Promise<boolean>;
}

/** The envelope of each stored record, and of a backup. */
export const PROGRESS = { format: 'tileturn-progress', version: 3, noun: 'progress file' };

/** The folder of a key's records, and how their names begin. Small kinds share 256 folders. */
export function folderOf(type: RecordType, key: string): { folder: string; prefix: string } {
  const prefix = hashText(key).toString(16).padStart(8, '0');
  return { folder: `${type}/${KINDS[type].large ? prefix : prefix.slice(0, 2)}`, prefix };
}

export function splitPath(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf('/');
  return [path.slice(0, slash), path.slice(slash + 1)];
}

export function encode(data: unknown): { path: string; text: string } {
  const { type, key } = filingOf(data);
  const { folder, prefix } = folderOf(type, key);
  const text = `${writeStored(PROGRESS, { records: [data] })}\n`;
  return { path: `${folder}/${prefix}-${fingerprint(text)}`, text };
}

/** Nothing if the text is damaged, or from a newer Tileturn. */
export function decode(text: string): unknown {
  try {
    return (readStored(PROGRESS, text) as { records?: unknown[] }).records?.[0];
  } catch {
    return undefined;
  }
}
