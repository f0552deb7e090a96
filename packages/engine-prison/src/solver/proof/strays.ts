import type { Effort } from '@tileturn/core';
import type { Page, Tracks } from '../../timeline/tracks.ts';
import type { Place } from '../../timeline/walker.ts';
import { EXACT_SHARE } from '../budget.ts';

/** A stray is a guard in no known loop. By stray and by its next move: where it might be. */
export type Strays = Map<number, Set<Place>[]>;

type GuardState = readonly [guard: number, phase: number, place: Place];

const SEVERAL = -1;
const COST_PER_GUARD_STATE = 16;

/**
 * Over-approximates where the strays can go from the start of a page, and all the guards whose loops
 * they might break. A step may be blocked wherever another guard might ever stand.
 * Gives nothing once that has led to more than `most` states.
 */
export function findStrays(
  tracks: Tracks,
  page: Page,
  most: number,
  effort: Effort,
): Strays | undefined {
  const { walker } = tracks;
  const strays: Strays = new Map();
  const queue: GuardState[] = [];
  /** By place, the stray that might stand there, or `SEVERAL`. */
  const visitors = new Map<Place, number>();
  /** By place, the states that step onto it. */
  const entering = new Map<Place, GuardState[]>();

  function add(guard: number, tick: number, place: Place): void {
    const phases = strays.get(guard)!;
    const places = phases[tick % phases.length]!;
    if (places.size < places.add(place).size) queue.push([guard, tick % phases.length, place]);
  }
  function disturb(guard: number): void {
    if (strays.has(guard)) return;
    strays.set(
      guard,
      Array.from({ length: walker.patrolLengths[guard]! }, () => new Set()),
    );
    add(guard, page.first, tracks.placeOn(page, page.first, guard));
  }

  const groupAt = new Map<Place, readonly number[]>();
  for (const loop of page.roster.loops)
    for (const place of loop?.places ?? []) groupAt.set(place, loop!.group);
  page.roster.walking.forEach(disturb);

  for (const state of queue) {
    if (queue.length > most || !effort.spend(COST_PER_GUARD_STATE, EXACT_SHARE)) return undefined;
    const [guard, phase, place] = state;
    const visitor = visitors.get(place);
    if (visitor !== guard && visitor !== SEVERAL) {
      visitors.set(place, visitor === undefined ? guard : SEVERAL);
      groupAt.get(place)?.forEach(disturb);
      for (const [other, when, where] of entering.get(place) ?? [])
        if (other !== guard) add(other, when + 1, where);
    }

    const target = place + walker.stepOf(guard, phase);
    const isOpen = walker.isOpen(target);
    if (isOpen) add(guard, phase + 1, target);
    if (!isOpen || (visitors.get(target) ?? guard) !== guard) add(guard, phase + 1, place);
    else if (entering.has(target)) entering.get(target)!.push(state);
    else entering.set(target, [state]);
  }
  return strays;
}
