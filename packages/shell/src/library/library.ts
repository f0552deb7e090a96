// All that a player can open: the built-in packs, the added ones, and the games that they began.

import { grouped, plural } from '@tileturn/core';
import { BUILT_IN_PACKS } from '../built-in/index.ts';
import { gameById } from '../catalogue.ts';
import { describeTime } from '../dates.ts';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { levelRecord } from '../progress/levels.ts';
import type { ProgressStore, UnfinishedGame } from '../progress/store.ts';
import { shortText, type Puzzle } from '../puzzle.ts';
import type { Result } from '../results.ts';
import { latestOf } from '../store/kinds.ts';
import { gameOfKey } from '../store/records.ts';
import { addedPack, addedPacks, type ListedPack } from './added.ts';
import { isHopeless } from './hopeless.ts';
import { standingIn } from './standing.ts';

/** Enough of a level to name it and to link to it. */
export type LevelName = Omit<Puzzle, 'files'> & { readonly packTitle?: string };

export function builtInPacks(): ListedPack[] {
  return BUILT_IN_PACKS.map((pack) => ({ ...pack, cover: pack.levels.at(-1) }));
}

export function allPacks(store: ProgressStore): ListedPack[] {
  return [...builtInPacks(), ...addedPacks(store)];
}

export function packById(store: ProgressStore, id: string): Pack | undefined {
  return BUILT_IN_PACKS.find((pack) => pack.id === id) ?? addedPack(store, id);
}

/** "by Ada · 12 levels · edition 2 of 2" */
export function describePack({ author, levels, edition }: Omit<ListedPack, 'id'>): string {
  const parts = [author && `by ${author}`, plural(levels.length, 'level'), edition];
  return parts.filter(Boolean).join(' · ');
}

/** Names any level that is in a pack or has been played, by its key. A pack's name comes first. */
export function levelNames(store: ProgressStore): (key: string) => LevelName | undefined {
  const places = new Map<string, [ListedPack, index: number]>();
  for (const pack of allPacks(store)) {
    for (const [index, { key }] of pack.levels.entries())
      if (key && !places.has(key)) places.set(key, [pack, index]);
  }
  return (key) => {
    const place = places.get(key);
    if (place) return nameIn(...place);
    const level = levelRecord(store, key);
    if (!level) return undefined;
    const { game, title, daily, random } = level;
    return { game, key, title: shortText(title), daily, random };
  };
}

/** The level to play, with its text. Nothing if that is not kept, or does not load. */
export function levelNamed(store: ProgressStore, name: LevelName): Puzzle | undefined {
  const level = name.pack ? packById(store, name.pack)?.levels[name.number! - 1] : undefined;
  return level && isPlayable(level) ? level : store.puzzle(name.key);
}

/** What Continue leads to: the game in hand, or else the next level of the pack played last. */
export function nextUp(store: ProgressStore): LevelName | undefined {
  const latest = latestOf(store.find('game'));
  const last = latest && levelNames(store)(latest.key);
  if (last && !latest.won && !isHopeless(store, last.key)) return last;
  const packs = allPacks(store);
  for (const pack of [...packs.filter(({ id }) => id === last?.pack), ...packs]) {
    const { next } = standingIn(store, pack);
    if (next) return nameIn(pack, next.number - 1);
  }
  return undefined;
}

/** Like `nextUp`, with the level's text. */
export function whatNext(store: ProgressStore): Puzzle | undefined {
  const name = nextUp(store);
  return name && levelNamed(store, name);
}

export interface NamedResult extends Result {
  readonly game: string;
  readonly key: string;
  readonly title: string;
}

/** The best win on every level, those of packs first and in their order. */
export function allResults(store: ProgressStore): NamedResult[] {
  const nameOf = levelNames(store);
  const won = new Set(store.find('result').map(({ key }) => key));
  const inPacks = allPacks(store).flatMap(({ levels }) => levels.flatMap(({ key }) => key ?? []));
  return [...new Set([...inPacks.filter((key) => won.has(key)), ...[...won].sort()])].map((key) => {
    // Version 1 kept a result, but not always its level.
    const title = nameOf(key)?.title ?? 'Unknown level';
    return { game: gameOfKey(key), key, title, ...store.result(key)! };
  });
}

/** What tells an unfinished game from the others in a list. */
export function describeUnfinished(
  { game, moves, lost, otherAttempts, saved }: UnfinishedGame,
  name: LevelName | undefined,
): { place: string; standing: string; time: string } {
  const others = otherAttempts > 0 ? `, and ${plural(otherAttempts, 'other attempt')}` : '';
  return {
    place: name?.pack ? `${name.packTitle}, level ${grouped(name.number!)}` : gameById(game).title,
    standing: `${lost ? 'Lost after ' : ''}${plural(moves, 'move')}${others}`,
    time: describeTime(saved.savedAt),
  };
}

function nameIn({ id, title: packTitle, levels }: ListedPack, index: number): LevelName {
  const { game, key, title, number } = levels[index]!;
  return { game, key: key!, title, pack: id, number, packTitle };
}
