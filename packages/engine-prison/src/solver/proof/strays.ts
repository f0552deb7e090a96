import type { Effort } from '@tileturn/core';
import type { Page, Tracks } from '../../timeline/tracks.ts';
import type { Place } from '../../timeline/walker.ts';
import { EXACT_SHARE } from '../budget.ts';

/** By guard and by the phase of its moves, the places where it might ever be. */
export type Strays = Map<number, Set<Place>[]>;

type Stance = readonly [guard: number, phase: number, place: Place];

const SEVERAL = -1;
const STATES_PER_STANCE = 16;

/**
 * Bounds the future of the guards that are in no known loop at the start of a page, and of all that
 * they might disturb. A guard counts as possibly blocked wherever another might ever stand.
 * Gives nothing once that has led to more than `most` stances.
 */
export function findStrays(
  tracks: Tracks,
  page: Page,
  most: number,
  effort: Effort,
): Strays | undefined {
  const { walker } = tracks;
  const strays: Strays = new Map();
  const queue: Stance[] = [];
  /** The stray that might stand on a place. */
  const visitors = new Map<Place, number>();
  /** By place, the stances that step onto it. */
  const entering = new Map<Place, Stance[]>();

  function add(guard: number, tick: number, place: Place): void {
    const phases = strays.get(guard)!;
    const places = phases[tick % phases.length]!;
    if (places.size < places.add(place).size) queue.push([guard, tick % phases.length, place]);
  }
  function disturb(guard: number): void {
    if (strays.has(guard)) return;
    strays.set(
      guard,
      Array.from({ length: walker.rounds[guard]! }, () => new Set()),
    );
    add(guard, page.first, tracks.placeOn(page, page.first, guard));
  }

  const groupAt = new Map<Place, readonly number[]>();
  for (const loop of page.roster.loops)
    for (const place of loop?.places ?? []) groupAt.set(place, loop!.group);
  page.roster.walking.forEach(disturb);

  for (const stance of queue) {
    if (queue.length > most || !effort.spend(STATES_PER_STANCE, EXACT_SHARE)) return undefined;
    const [guard, phase, place] = stance;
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
    else if (entering.has(target)) entering.get(target)!.push(stance);
    else entering.set(target, [stance]);
  }
  return strays;
}
