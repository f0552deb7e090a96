// A plan is a pack in the making. Its levels follow the drafts that they were made from.

import { InputError } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Pack, PackLevel } from '../packs/pack.ts';
import { makePuzzle } from '../puzzle.ts';
import { saveDocument } from '../store/documents.ts';
import { latestFirst, latestOf, type RecordOf, type StoredRecord } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';

export type Plan = RecordOf<'plan'>;
export type PlannedLevel = Plan['levels'][number] & { readonly id: string };
type DraftRecord = RecordOf<'draft'>;

export function planTitle({ title }: Plan): string {
  return title.trim() || 'Untitled pack';
}

export function findPlan(store: Store, id: string): Plan | undefined {
  return latestOf(store.find('plan', id));
}

/** The levels with their drafts' files. Each keeps a copy of those, so it outlives its draft. */
export function levelsOf({ levels }: Plan, drafts: readonly DraftRecord[]): PlannedLevel[] {
  const files = new Map(drafts.map((draft) => [draft.key, draft.files]));
  return levels.map((level, index) => ({
    ...level,
    id: level.id ?? `${index}`,
    files: files.get(level.draft ?? '') ?? level.files,
  }));
}

/** A plan that is not stored yet: empty, or a new edition of a pack. */
export function newPlan(store: Store, id: string, pack?: Pack): Plan {
  const { title = '', author = '' } = pack ?? {};
  const draftOf = pack && draftFinder(store, pack);
  const levels = (pack?.levels ?? []).map((level) => {
    const { game, title, lesson = '', files } = level;
    return { game, title, lesson, files, draft: draftOf!(level)?.key };
  });
  return { type: 'plan', key: id, title, author, levels, savedAt: 0 };
}

export function deletePlan(store: Store, id: string): void {
  store.change([], store.find('plan', id));
  store.flush();
}

/** Gives plans the last files of any drafts among these records, which are going for good. */
export function keepPlannedLevels(store: Store, removed: readonly StoredRecord[]): void {
  const drafts = removed.filter((record) => record.type === 'draft');
  const ids = new Set<string | undefined>(drafts.map(({ key }) => key));
  for (const plan of store.find('plan')) {
    if (!plan.levels.some(({ draft }) => ids.has(draft))) continue;
    // An old backup may bring the draft back, and the plan must not follow it then.
    const levels = levelsOf(plan, drafts).map((level) =>
      ids.has(level.draft) ? { ...level, draft: undefined } : level,
    );
    saveDocument(store, plan, { levels });
  }
}

/**
 * Finds the draft of a pack's level: the latest that a plan of that pack has under the level's
 * title, or else one that is just the same.
 */
function draftFinder(store: Store, pack: Pack): (level: PackLevel) => DraftRecord | undefined {
  const drafts = store
    .find('draft')
    .filter(({ key }) => store.find('deleted', key).length === 0)
    .sort(latestFirst);
  const sameLevel = new Map(drafts.toReversed().map((draft) => [keyOf(draft), draft]));
  const planned = store
    .find('plan')
    .filter((plan) => planTitle(plan) === pack.title && plan.author.trim() === pack.author)
    .flatMap(({ levels }) => levels);
  return ({ game, title, key, number }) => {
    // Levels of one title, as untitled ones are, go by their order.
    const twins = pack.levels.filter((level) => level.title === title && level.game === game);
    const named = planned.filter((level) => level.title.trim() === title && level.game === game);
    const place = twins.findIndex((level) => level.number === number);
    const ids = named.filter((_, at) => at % twins.length === place).map(({ draft }) => draft);
    return (
      drafts.find((draft) => ids.includes(draft.key)) ?? (key ? sameLevel.get(key) : undefined)
    );
  };
}

function keyOf({ game, files }: DraftRecord): string | undefined {
  try {
    return makePuzzle(gameById(game), files, '').key;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
