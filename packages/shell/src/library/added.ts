// The packs that a player has added. Each is stored twice: whole, and as an outline for lists.

import { InputError } from '@tileturn/core';
import { makePack, sourcesOf, withId } from '../packs/make-pack.ts';
import { isPlayable, type OutlineLevel, type Pack, type PackOutline } from '../packs/pack.ts';
import type { Puzzle } from '../puzzle.ts';
import { latestFirst, type RecordOf, type StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

/** A pack without its levels' text. `packById` gives the rest. */
export interface ListedPack extends PackOutline<ListedLevel> {
  readonly id: string;
  readonly author: string;
  /** A level to picture it by. */
  readonly cover?: Pick<Puzzle, 'game' | 'files'>;
  /** Tells it from other added packs of its title and author. */
  readonly edition?: string;
}

export interface ListedLevel extends OutlineLevel {
  readonly game: string;
  readonly title: string;
}

/** In characters. A larger level would slow every list that pictures it. */
const LARGEST_COVER = 4000;

const made = new WeakMap<RecordOf<'pack'>, Pack | undefined>();

/** The latest first. */
export function addedPacks(store: Store): ListedPack[] {
  const outlines = store.find('outline').sort(latestFirst);
  const latest = outlines.filter((it) => it === outlines.find(({ key }) => key === it.key));
  return latest.map((outline) => {
    const { key: id, title, author, cover } = outline;
    const editions = latest.filter((other) => other.title === title && other.author === author);
    const number = editions.length - editions.indexOf(outline);
    const edition = editions.length > 1 ? `edition ${number} of ${editions.length}` : undefined;
    const levels = outline.levels.map(({ game, title, key }, index) => {
      return { game, title, key, number: index + 1 };
    });
    return { id, title, author, levels, cover, edition };
  });
}

/** In a browser, only after `store.load('pack', id)`. The same holds for `addPack` and `removePack`. */
export function addedPack(store: Store, id: string): Pack | undefined {
  const [record] = store.find('pack', id);
  return record && packOf(record);
}

/** If it cannot be stored, `store.warning` says why, and it lasts as long as the app. */
export function addPack(store: Store, pack: Pack): void {
  const { id: key, title, author } = pack;
  const [stored] = store.find('pack', key);
  const fields = { key, title, author, levels: sourcesOf(pack), savedAt: store.now() };
  const record = stored ?? { type: 'pack', ...fields };
  made.set(record, pack);
  store.change([...(stored ? [] : [record]), ...missingCompanions(store, record)]);
  store.flush();
}

/** The results and games on its levels stay. */
export function removePack(store: Store, id: string): void {
  const records = (['pack', 'outline', 'check'] as const).flatMap((type) => store.find(type, id));
  store.change([], records);
  store.flush();
}

/** What is stored beside a pack, where it is not here yet: its outline, and a check to be made. */
export function missingCompanions(store: Store, record: RecordOf<'pack'>): StoredRecord[] {
  const { key } = record;
  const missing = (type: 'outline' | 'check'): boolean => store.find(type, key).length === 0;
  const outline = missing('outline') && outlineOf(record);
  const check = { type: 'check', key, left: record.levels.length, hopeless: [] } as const;
  return [...(outline ? [outline] : []), ...(missing('check') ? [check] : [])];
}

function outlineOf(record: RecordOf<'pack'>): RecordOf<'outline'> | undefined {
  const pack = packOf(record);
  if (!pack) return undefined;
  const cover = pack.levels
    .filter(isPlayable)
    .findLast(({ files }) => files.join('').length <= LARGEST_COVER);
  return {
    type: 'outline',
    key: record.key,
    title: pack.title,
    author: pack.author,
    levels: pack.levels.map(({ game, title, key }) => ({ game, title, key })),
    cover: cover && { game: cover.game, files: cover.files },
    size: JSON.stringify(record).length,
    savedAt: record.savedAt,
  };
}

function packOf(record: RecordOf<'pack'>): Pack | undefined {
  try {
    if (!made.has(record)) made.set(record, withId(makePack(record), record.key));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return made.get(record);
}
