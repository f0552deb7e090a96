import type { Effort } from '@tileturn/core';
import type { Level } from '../../level.ts';
import { commonPeriod } from '../../timeline/loops.ts';
import { PAGE, Tracks, type Page } from '../../timeline/tracks.ts';
import { EXACT_SHARE } from '../budget.ts';
import type { Attempt } from './attempts.ts';
import { Habit } from './habit.ts';
import { findStrays, type Strays } from './strays.ts';

/** So many steps of a guard count as a state. They take longer than one, but no memory. */
const STEPS_PER_STATE = 8;
/** It checks for a recurrence after every so many pages. */
const CHECK_PAGES = 256;

/**
 * The habits of the guards that move, true for ever from tick `from` on; none if that is too hard
 * to tell.
 */
export function forecast(
  { timeline: { tracks }, patrols }: Level,
  from: number,
  { ahead, stances, details }: Attempt,
  effort: Effort,
): Habit[] {
  const longest = Math.max(...details.map((detail) => detail.longest));
  const pages = [tracks.pageAt(from)];
  let end = pages[0]!;
  while (end !== tracks.last && end.first < from + ahead) {
    if (!effort.spend((PAGE * end.roster.walking.length) / STEPS_PER_STATE, EXACT_SHARE)) return [];
    pages.push((end = tracks.pageAt(end.first + PAGE)));
    // A short cycle is worth walking on for, until the timeline has its exact loops.
    const isDue =
      pages.length % CHECK_PAGES === 0 &&
      roundOf(tracks, end) > Math.min(longest, Tracks.longestLoop(end.roster.walking.length));
    if (isDue && hasRecurred(tracks, from, end)) break;
  }
  const strays: Strays | undefined = hasRecurred(tracks, from, end)
    ? new Map()
    : findStrays(tracks, end, stances, effort);
  if (!strays) return [];

  const habitOf = (guard: number, period: number): Habit =>
    new Habit(period, tracks.ranges[guard]!, tracks.walker.shift);
  /** These keep time with the guard's moves alone, however it is blocked. */
  const rough = patrols.map(({ moves }, guard) => habitOf(guard, moves.length || 1));
  const loops = end.roster.loops.map((loop, guard) =>
    loop && !strays.has(guard) ? shortened(loop.places) : undefined,
  );
  const keepsLoop = loops.map((loop) => loop !== undefined && loop.length <= longest);
  const changing = [...loops.keys()].filter(
    (guard) => !loops[guard] || pages[0]!.roster.loops[guard] !== end.roster.loops[guard],
  );
  for (const page of pages.slice(0, -1)) {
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

/** Whether the guards that still walk begin a page as they stood before, and have woken no other since. */
function hasRecurred(tracks: Tracks, from: number, end: Page): boolean {
  const { walking, loops } = end.roster;
  if (walking.length === 0) return true;
  const round = roundOf(tracks, end);
  for (let tick = end.first - round; tick >= from; tick -= round) {
    const page = tracks.pageAt(tick);
    const isAsAtEnd = (guard: number): boolean =>
      tracks.placeOn(page, tick, guard) === tracks.placeOn(end, end.first, guard);
    if (walking.every(isAsAtEnd))
      return loops.every((loop, guard) => !loop || loop === page.roster.loops[guard]);
  }
  return false;
}

function roundOf({ walker }: Tracks, { roster }: Page): number {
  return commonPeriod(roster.walking.map((guard) => walker.steps[guard]!.length));
}

/** A guard often repeats itself much sooner than its group does. */
function shortened(places: Int32Array): Int32Array {
  const repeatsAfter = (period: number): boolean =>
    places.every((place, at) => at < period || place === places[at - period]);
  let period = 1;
  while (places.length % period !== 0 || !repeatsAfter(period)) period++;
  return places.subarray(0, period);
}
