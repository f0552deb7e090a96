// An import is reported by what the player has afterwards, and had not before.

import { plural } from '@tileturn/core';
import { supersedes } from '../progress/games.ts';
import type { ProgressStore } from '../progress/store.ts';
import { describeNotUnderstood } from '../progress/wording.ts';
import { isRecord, KINDS } from '../store/kinds.ts';
import { settingOf } from '../store/settings.ts';

/** For each kind that is reported, a name for each thing of it that counts. */
const STOCK = {
  result: (store) => store.find('result').map(({ key }) => [key, store.result(key)]),
  game: (store) =>
    store
      .find('game')
      .filter(({ key }) => store.find('level', key).length > 0)
      .filter((game) => !store.find('game', game.key).some((other) => supersedes(other, game)))
      .map(({ key, attempts }) => [key, attempts.map(({ moves }) => moves)]),
  pack: (store) =>
    store.find('outline').flatMap(({ key }) => store.find('pack', key)[0]?.key ?? []),
  streak: (store) => store.find('streak').map(({ game, date }) => [game, date]),
  draft: (store) =>
    store.find('draft').flatMap(({ key }) => (store.find('deleted', key).length > 0 ? [] : key)),
  plan: (store) => store.find('plan').map(({ key }) => key),
  setting: (store) => store.find('setting').map(({ key }) => [key, settingOf(store, key)]),
} satisfies Record<string, (store: ProgressStore) => unknown[]>;

type Stock = ReadonlyMap<keyof typeof STOCK, ReadonlySet<string>>;

export function takeStock(store: ProgressStore): Stock {
  const types = Object.keys(STOCK) as (keyof typeof STOCK)[];
  const names = (things: unknown[]): Set<string> => new Set(things.map((it) => JSON.stringify(it)));
  return new Map(types.map((type) => [type, names(STOCK[type](store))]));
}

export function describeImport(before: Stock, after: Stock, added: readonly unknown[]): string {
  const gains = [...after].flatMap(([type, names]) => {
    const count = [...names].filter((name) => !before.get(type)!.has(name)).length;
    return count > 0 ? plural(count, KINDS[type].noun ?? type) : [];
  });
  const sound = added.filter(isRecord);
  const copies = sound.some((record) => 'copy' in record && record.copy === 'import');
  const sentences = [
    gains.length > 0 && `Merged ${new Intl.ListFormat('en-GB').format(gains)}.`,
    copies && 'Where this backup had another version of your work, both are kept.',
    describeNotUnderstood(added.length - sound.length),
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing in it was new.';
}
