// Version 1 was `{ results, games }`, and each game held its level.

import * as v from 'valibot';
import { dateInTitle, dateOf, utcOffsetOf } from '../dates.ts';

const body = v.object({ results: v.record(v.string(), v.unknown()), games: v.array(v.unknown()) });
const named = v.looseObject({ title: v.string(), savedAt: v.number() });

export function fromVersion1(data: unknown): unknown[] | undefined {
  if (!v.is(body, data)) return undefined;
  return [
    ...Object.entries(data.results).map(([key, result]) => ({
      ...(result as object),
      type: 'result',
      key,
    })),
    ...data.games.flatMap(fromGame),
  ];
}

function fromGame(saved: unknown): unknown[] {
  if (!v.is(named, saved)) return [saved];
  const { game, files, title, ...rest } = saved;
  // Only its title told where a generated level came from.
  const daily = dateInTitle(title);
  const random = Number(/^Seed .*, difficulty (\d)$/.exec(title)?.[1]) || undefined;
  const when = new Date(saved.savedAt);
  return [
    { type: 'level', key: saved.key, game, title, files, daily, random },
    { ...rest, type: 'game' },
    ...(saved.won === true && daily === dateOf(when)
      ? [{ type: 'streak', game, date: daily, utcOffset: utcOffsetOf(when) }]
      : []),
  ];
}
