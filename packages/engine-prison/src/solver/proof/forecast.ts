import type { Effort } from '@tileturn/core';
import type { Level } from '../../level.ts';
import { PAGE } from '../../timeline/tracks.ts';
import { EXACT_SHARE } from '../budget.ts';
import { longestClock, type ProofLimits } from './limits.ts';
import { Habit } from './habit.ts';
import { shortened, type Outlook } from './outlook.ts';
import { findStrays, type Strays } from './strays.ts';

/** A habit for each guard that moves, true for ever. Empty if that costs too much to find. */
export function forecast(
  { timeline: { tracks }, patrols }: Level,
  { from, pages, end, period }: Outlook,
  limits: ProofLimits,
  effort: Effort,
): Habit[] {
  const longest = longestClock(limits);
  const strays: Strays | undefined = period
    ? new Map()
    : findStrays(tracks, end, limits.guardStates, effort);
  if (!strays) return [];

  const habitOf = (guard: number, period: number): Habit =>
    new Habit(period, tracks.ranges[guard]!, tracks.walker.shift);
  /** For guards with no exact loop: habits whose period is just the length of the patrol. */
  const rough = patrols.map(({ moves }, guard) => habitOf(guard, moves.length || 1));
  const loops = end.roster.loops.map((loop, guard) =>
    loop && !strays.has(guard) ? shortened(loop.places) : undefined,
  );
  const keepsLoop = loops.map((loop) => loop !== undefined && loop.length <= longest);
  const changing = [...loops.keys()].filter(
    (guard) => !loops[guard] || (pages[0] ?? end).roster.loops[guard] !== end.roster.loops[guard],
  );
  for (const page of pages) {
    for (const guard of changing) {
      const loop = loops[guard];
      for (let tick = Math.max(from, page.first); tick < page.first + PAGE; tick++) {
        const place = tracks.placeOn(page, tick, guard);
        rough[guard]!.add(tick, place);
        keepsLoop[guard] &&= place === loop![tick % loop!.length];
      }
    }
  }

  const exact = loops.filter((_, guard) => keepsLoop[guard]);
  if (!effort.spend(2 * exact.reduce((sum, loop) => sum + loop!.length, 0), EXACT_SHARE)) return [];
  return patrols.flatMap(({ moves }, guard) => {
    if (moves === '') return [];
    const habit = keepsLoop[guard] ? habitOf(guard, loops[guard]!.length) : rough[guard]!;
    const loop = keepsLoop[guard] ? loops[guard] : end.roster.loops[guard]?.places;
    loop?.forEach((place, tick) => habit.add(tick, place));
    strays.get(guard)?.forEach((places, tick) => places.forEach((place) => habit.add(tick, place)));
    return [habit];
  });
}
