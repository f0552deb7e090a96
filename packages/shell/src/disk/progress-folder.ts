import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';
import { moveOver, notMoved, type EarlierData } from '../backup/earlier.ts';
import { ProgressStore } from '../progress/store.ts';
import { freshSeed } from '../seed.ts';
import type { RecordStorage } from '../store/storage.ts';

/**
 * A save waits until the disk has each of its files. An import of more files than this does not, as
 * it would take minutes, and can be repeated after a power cut.
 */
const MOST_FLUSHED = 100;

/** The store in `progress.json.d`, which lies beside `progress.json` or beside what that links to. */
export function storeIn(home: string): ProgressStore {
  const single = join(home, 'progress.json');
  const folder = `${existsSync(single) ? realpathSync(single) : single}.d`;
  const store = new ProgressStore(storageIn(folder));
  try {
    for (const path of [single, folder]) refuseBrokenLink(path);
    const earlier = earlierData(folder, single);
    if (notMoved(store, earlier).length > 0) moveOver(store, earlier);
  } catch (error) {
    store.notice = `Earlier progress could not be read. ${(error as Error).message}`;
  }
  return store;
}

/** A link to a drive that is unplugged must not pass for an empty store. */
function refuseBrokenLink(path: string): void {
  if (!existsSync(path) && unlessMissing(path, lstatSync))
    throw new Error(`${printable(path)} is a link to nothing.`);
}

/** A file for each record. */
function storageIn(top: string): RecordStorage {
  const fileOf = (path: string): string => join(top, `${path}.json`);
  const ending = `.${freshSeed()}.new`;

  return {
    list: (folder) =>
      namesIn(join(top, folder)).flatMap((file) => /^([0-9a-f-]+)(\.json)?$/.exec(file)?.[1] ?? []),
    read: (path) => unlessMissing(fileOf(path), (file) => readFileSync(file, 'utf8')),
    save(texts, removed) {
      const files = [...texts.keys()].map(fileOf);
      try {
        for (const folder of new Set(files.map(dirname))) mkdirSync(folder, { recursive: true });
        // Not an atomic-write library: those take a short write, as on a full disk, for a whole one.
        for (const [path, text] of texts)
          writeFileSync(fileOf(path) + ending, text, { flush: texts.size <= MOST_FLUSHED });
        for (const file of files) renameSync(file + ending, file);
      } catch (cause) {
        for (const file of files) if (existsSync(file + ending)) unlinkSync(file + ending);
        throw fileError(top, cause);
      }
      // Not rmSync: on Windows, Node 24.0 to 24.13's deletes nothing on a path that is not ASCII.
      for (const path of removed) unlessMissing(fileOf(path), unlinkSync);
    },
  };
}

/** 0.2.0 kept its records loose in the folder. */
function earlierData(folder: string, single: string): EarlierData {
  const hashes = namesIn(folder).flatMap((file) => /^([0-9a-f]+)\.json$/.exec(file)?.[1] ?? []);
  const fileOf = (name: string): string =>
    name === 'progress' ? single : join(folder, `${name.replace('record-', '')}.json`);
  return {
    names: [...hashes.map((hash) => `record-${hash}`), ...(existsSync(single) ? ['progress'] : [])],
    read: (name) => unlessMissing(fileOf(name), (file) => readFileSync(file, 'utf8')),
  };
}

function namesIn(folder: string): string[] {
  return unlessMissing(folder, (path) => readdirSync(path)) ?? [];
}

function unlessMissing<T>(path: string, work: (path: string) => T): T | undefined {
  try {
    return work(path);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw fileError(path, cause);
  }
}
