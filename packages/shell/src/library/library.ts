// All that a player can open: the built-in packs, the added ones, and the games that they began.

import { plural } from '@tileturn/core';
import { latestFirst } from '../progress/games.ts';
import { gameOfKey } from '../progress/records.ts';
import type { Result } from '../results.ts';
import type { ProgressStore } from '../progress/store.ts';
import type { Puzzle } from '../puzzle.ts';
import { addedPack, addedPacks } from './added.ts';
import { BUILT_IN_PACKS } from '../built-in/index.ts';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { standingIn } from './standing.ts';

export function allPacks(store: ProgressStore): Pack[] {
  return [...BUILT_IN_PACKS, ...addedPacks(store)];
}

export function packById(store: ProgressStore, id: string): Pack | undefined {
  return BUILT_IN_PACKS.find((pack) => pack.id === id) ?? addedPack(store, id);
}

/** "by Ada · 12 levels" */
export function describePack({ author, levels }: Pack): string {
  return [...(author ? [`by ${author}`] : []), plural(levels.length, 'level')].join(' · ');
}

/** A level that has been played, with its place in a pack if it has one. */
export function levelByKey(store: ProgressStore, key: string): Puzzle | undefined {
  for (const { levels } of allPacks(store)) {
    const level = levels.filter(isPlayable).find((each) => each.key === key);
    if (level) return level;
  }
  return store.puzzle(key);
}

/** What Continue opens: the game in hand, or else the next level of the pack that was played last. */
export function whatNext(store: ProgressStore): Puzzle | undefined {
  const [latest] = store.find('game').sort(latestFirst);
  const last = latest && levelByKey(store, latest.key);
  if (last && !latest.won) return last;
  const packs = allPacks(store);
  for (const pack of [...packs.filter(({ id }) => id === last?.pack), ...packs]) {
    const { next } = standingIn(store, pack);
    if (next) return next;
  }
  return undefined;
}

export interface NamedResult extends Result {
  readonly game: string;
  readonly key: string;
  readonly title: string;
}

/** The best win on every level, those of packs first and in their order. */
export function allResults(store: ProgressStore): NamedResult[] {
  const titles = new Map<string, string>();
  for (const { key, title } of allPacks(store).flatMap(({ levels }) => levels)) {
    if (key && !titles.has(key)) titles.set(key, title);
  }
  const keys = new Set([
    ...titles.keys(),
    ...store
      .find('result')
      .map(({ key }) => key)
      .sort(),
  ]);
  return [...keys].flatMap((key) => {
    const result = store.result(key);
    if (!result) return [];
    // Version 1 kept a result, but not always its level.
    const title = titles.get(key) ?? store.puzzle(key)?.title ?? 'Unknown level';
    return { game: gameOfKey(key), key, title, ...result };
  });
}
