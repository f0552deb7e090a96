import { prove, type Budget, type Point } from '@tileturn/core';
import type { Searcher } from './task.ts';

/** Why a level cannot be won. */
export interface Obstacle {
  /** `one-enemy`: it could be won without any one of the blockers. `enemies`: without them all. */
  readonly kind: 'no-goal' | 'terrain' | 'one-enemy' | 'enemies' | 'unknown';
  readonly blockers: readonly Point[];
}

export function findObstacle(
  { game, search }: Searcher,
  start: unknown,
  budget?: Budget,
): Obstacle {
  if (!game.scene(start).goal) return { kind: 'no-goal', blockers: [] };
  const { inspector } = search;
  const places = inspector.enemies(start).map((position) => inspector.pointOf(start, position));
  const area = inspector.area(start);
  const winsWithout = (removed: number[]): boolean | undefined => {
    const { result } = search.solve(inspector.without(start, removed), budget);
    return result === 'gave-up' ? undefined : result === 'solved';
  };

  const alone = prove(places, area, (_, enemy) => winsWithout([enemy])).found;
  if (alone.length > 0) return { kind: 'one-enemy', blockers: alone };
  let removed = [...places.keys()];
  const wins = winsWithout(removed);
  if (!wins) return { kind: wins === undefined ? 'unknown' : 'terrain', blockers: [] };

  // Puts back each enemy that leaves a win.
  prove(places, area, (_, enemy) => {
    const fewer = removed.filter((each) => each !== enemy);
    const stillWins = winsWithout(fewer);
    if (stillWins) removed = fewer;
    return stillWins;
  });
  return { kind: 'enemies', blockers: removed.map((enemy) => places[enemy]!) };
}
