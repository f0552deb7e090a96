import type { Effort } from '@tileturn/core';
import { commonPeriod } from '../../timeline/loops.ts';
import { PAGE, Tracks, type Page } from '../../timeline/tracks.ts';
import { EXACT_SHARE } from '../budget.ts';
import { longestClock, type ProofLimits } from './limits.ts';

/** So many steps of a guard count as a state. They take longer than one, but no memory. */
const STEPS_PER_STATE = 8;
/** It checks whether the guards have repeated after every so many pages. */
const CHECK_PAGES = 256;

/** What the guards do from tick `from` on, as far as they were walked. */
export interface Outlook {
  readonly from: number;
  /** The pages that they were walked through, and the one after those. */
  readonly pages: readonly Page[];
  readonly end: Page;
  /** If known, the ticks after which the guards that are in no loop at `end` repeat themselves. */
  readonly period: number | undefined;
}

/** Walks the guards until they are known to repeat, or as far as the limits allow. */
export function lookAhead(
  tracks: Tracks,
  from: number,
  limits: ProofLimits,
  effort: Effort,
): Outlook | undefined {
  const longest = longestClock(limits);
  const pages: Page[] = [];
  let end = tracks.pageAt(from);
  while (end !== tracks.last && end.first < from + limits.ahead) {
    const { walking } = end.roster;
    if (!effort.spend((PAGE * walking.length) / STEPS_PER_STATE, EXACT_SHARE)) return undefined;
    pages.push(end);
    end = tracks.pageAt(end.first + PAGE);
    // If the cycle is short, go on instead: the timeline will soon find the exact loops.
    const isDue =
      pages.length % CHECK_PAGES === 0 &&
      roundOf(tracks, end) > Math.min(longest, Tracks.longestLoop(end.roster.walking.length));
    if (isDue && periodAt(tracks, from, end)) break;
  }
  return { from, pages, end, period: periodAt(tracks, from, end) };
}

/**
 * The period of the guards that are in no loop: how long ago they stood as they do at the start of
 * `end`. Nothing if that was not since tick `from`, or if they have broken another guard's loop since.
 */
function periodAt(tracks: Tracks, from: number, end: Page): number | undefined {
  const { walking, loops } = end.roster;
  if (walking.length === 0) return 1;
  const round = roundOf(tracks, end);
  for (let tick = end.first - round; tick >= from; tick -= round) {
    const page = tracks.pageAt(tick);
    const isAsAtEnd = (guard: number): boolean =>
      tracks.placeOn(page, tick, guard) === tracks.placeOn(end, end.first, guard);
    if (!walking.every(isAsAtEnd)) continue;
    const brokeNoLoop = loops.every((loop, guard) => !loop || loop === page.roster.loops[guard]);
    return brokeNoLoop ? end.first - tick : undefined;
  }
  return undefined;
}

function roundOf({ walker }: Tracks, { roster }: Page): number {
  return commonPeriod(roster.walking.map((guard) => walker.patrolLengths[guard]!));
}

/** One guard's shortest period, which is often much shorter than its group's. */
export function shortened(places: Int32Array): Int32Array {
  const repeatsAfter = (period: number): boolean =>
    places.every((place, at) => at < period || place === places[at - period]);
  let period = 1;
  while (places.length % period !== 0 || !repeatsAfter(period)) period++;
  return places.subarray(0, period);
}
