import type { Level } from '../level.ts';
import { guardMayEnter } from '../rules.ts';
import type { Loop } from '../timeline/loops.ts';
import type { Page, Tracks } from '../timeline/tracks.ts';
import { NO_CELL, type Place } from '../timeline/walker.ts';
import { EXACT_SHARE, type Budget } from './budget.ts';

/**
 * Where a guard can be, for ever. At the phase `tick % period` it is at one of the `rows` and `cols`
 * from `starts[phase]` up to `starts[phase + 1]`, which all lie within the four bounds.
 */
export interface Habit {
  readonly range: number;
  readonly period: number;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** What is certain from tick `from` on of the guards that move, looking `ahead` ticks further. */
export function habitsOf(level: Level, from: number, ahead: number, budget: Budget): Habit[] {
  const { tracks } = level.timeline;
  let page = tracks.pageAt(from);
  for (let tick = from; tick < from + ahead && page !== tracks.last; tick += 256) {
    if (!budget.spend(256 * page.roster.walking.length, EXACT_SHARE)) return [];
    page = tracks.pageAt(tick + 256);
  }
  const strays = straysOf(tracks, page, budget);
  if (!strays) return [];

  return level.patrols.flatMap(({ moves }, guard) => {
    if (moves === '') return [];
    const stray = strays.get(guard);
    const loop = page.roster.loops[guard]?.places;
    for (let tick = from; tick < page.first; tick++) {
      const place = tracks.placeOn(tracks.pageAt(tick), tick, guard);
      if (stray) stray[tick % stray.length]!.add(place);
      else if (place !== loop![tick % loop!.length]) return [];
    }
    const phases = stray?.map((set) => [...set]) ?? shortened(loop!).map((place) => [place]);
    return [habitOf(tracks, guard, phases)];
  });
}

function straysOf(
  tracks: Tracks,
  page: Page,
  budget: Budget,
): Map<number, Set<Place>[]> | undefined {
  const { walker } = tracks;
  const { loops, walking } = page.roster;
  const strays = new Map<number, Set<Place>[]>();
  if (walking.length === 0) return strays;
  const visitors = new Map<Place, number>();
  const MANY = -1;
  const looping = new Map<Place, Loop>();
  for (const loop of loops) if (loop) for (const place of loop.places) looping.set(place, loop);
  const waiting = new Map<Place, [number, number, Place][]>();
  const queue: [guard: number, phase: number, place: Place][] = [];
  function add(guard: number, phase: number, place: Place): void {
    const phases = strays.get(guard)!;
    const set = phases[phase % phases.length]!;
    if (set.size < set.add(place).size) queue.push([guard, phase % phases.length, place]);
  }
  function unsettle(guard: number): void {
    if (strays.has(guard)) return;
    strays.set(
      guard,
      walker.steps[guard]!.map(() => new Set()),
    );
    add(guard, page.first, tracks.placeOn(page, page.first, guard));
  }
  walking.forEach(unsettle);
  for (const [guard, phase, place] of queue) {
    if (!budget.spend(16, EXACT_SHARE)) return undefined;
    looping.get(place)?.group.forEach(unsettle);
    const visitor = visitors.get(place);
    if (visitor !== guard && visitor !== MANY) {
      visitors.set(place, visitor === undefined ? guard : MANY);
      for (const [other, when, where] of waiting.get(place) ?? [])
        if (other !== guard) add(other, when + 1, where);
    }
    const target = place + walker.steps[guard]![phase]!;
    const cell = walker.cellOf(target);
    const isOpen = cell !== NO_CELL && guardMayEnter(walker.tiles[cell]!);
    if (isOpen) add(guard, phase + 1, target);
    if (!isOpen || (visitors.get(target) ?? guard) !== guard) add(guard, phase + 1, place);
    else (waiting.get(target) ?? waiting.set(target, []).get(target)!).push([guard, phase, place]);
  }
  return strays;
}

function habitOf({ ranges, walker: { shift } }: Tracks, guard: number, phases: Place[][]): Habit {
  const starts = new Int32Array(phases.length + 1);
  phases.forEach(({ length }, phase) => (starts[phase + 1] = starts[phase]! + length));
  const places = Int32Array.from(phases.flat());
  const rows = places.map((place) => place >> shift);
  const cols = places.map((place) => place & ((1 << shift) - 1));
  const least = (lines: Int32Array): number => lines.reduce((one, other) => Math.min(one, other));
  const most = (lines: Int32Array): number => lines.reduce((one, other) => Math.max(one, other));
  const bounds = { top: least(rows), bottom: most(rows), left: least(cols), right: most(cols) };
  return { range: ranges[guard]!, period: phases.length, starts, rows, cols, ...bounds };
}

/** A guard often repeats itself much sooner than its group does. */
function shortened(places: readonly Place[]): readonly Place[] {
  const repeatsAfter = (period: number): boolean =>
    places.every((place, at) => at < period || place === places[at - period]);
  let period = 1;
  while (places.length % period !== 0 || !repeatsAfter(period)) period++;
  return places.slice(0, period);
}
