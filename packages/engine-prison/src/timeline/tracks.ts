import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { ints } from '../slab.ts';
import { GuardIndex } from './guard-index.ts';
import { findLoops, release, type Loop } from './loops.ts';
import { Walker, type Place } from './walker.ts';

/** Guards are simulated ("walked") 32 ticks at a time. The result is a page. */
const PAGE_BITS = 5;
export const PAGE = 1 << PAGE_BITS;
/** Pages hold about 16 MB at most. Those that were dropped are walked again when needed. */
const KEPT_PLACES = 2 ** 22;
/** Every so many ticks a page keeps its starting places for good, to walk again from. */
const CHECKPOINT = 1024;
/** A map is wide if its width and height add up to more. */
const WIDE = 128;
/** Most patrols that do not drift repeat by this tick, so a wide map is checked for loops then. */
const EARLY_CHECK = 64;

/** Which guards follow a known loop, and which have to be walked. Many pages share one. */
export interface Roster {
  readonly loops: readonly (Loop | undefined)[];
  readonly walking: readonly number[];
  /** By guard, its index in `walking`, or -1. */
  readonly slots: readonly number[];
  /** Covers the loops, and each page of this roster that has been added to it. */
  index: GuardIndex | undefined;
}

/** Covers the ticks from `first` to the next page's `first`, both included. */
export interface Page {
  readonly first: number;
  readonly roster: Roster;
  readonly start: readonly Place[] | undefined;
  /** The walking guards' places, a tick after another. */
  places: Int32Array | undefined;
  index: GuardIndex | undefined;
}

/**
 * Where each guard is at each tick, worked out as far as it is asked for.
 *
 * Now and then it looks for groups of guards that have fallen into a loop. Such a group claims its
 * cells, and is looked up instead of walked until another guard steps on one of them.
 */
export class Tracks {
  readonly walker: Walker;
  /** By guard, capped at the map's width plus height. */
  readonly ranges: readonly number[];
  /** Loops are looked for at this tick, and whenever it has doubled. Most searches end sooner. */
  readonly firstLoopCheck: number;
  /** The ticks before this have their pages. */
  end = 0;
  /** Covers all ticks from `end` on, once every guard is in a loop. */
  last: Page | undefined;
  readonly #grid: Grid;
  readonly #isWide: boolean;
  readonly #posts: readonly Place[];
  readonly #pages: Page[] = [];
  /** The pages that hold their places, oldest first. */
  readonly #kept: Page[] = [];
  #keptPlaces = 0;
  /** The arrays of dropped pages, reused so that a long walk makes no garbage. */
  readonly #spare: Int32Array[] = [];
  #roster: Roster;

  constructor(grid: Grid, patrols: readonly Patrol[]) {
    this.#grid = grid;
    this.walker = new Walker(grid, patrols);
    this.#isWide = grid.width + grid.height > WIDE;
    this.firstLoopCheck = this.#isWide ? 512 : 128;
    this.ranges = patrols.map(({ range }) => Math.min(range, grid.width + grid.height) | 0);
    this.#posts = patrols.map(({ row, col }) => (row << this.walker.shift) | col);
    this.#roster = rosterOf(
      patrols.map(({ moves }, guard) =>
        moves === ''
          ? { places: ints(1).fill(this.#posts[guard]!), group: [guard], cells: [] }
          : undefined,
      ),
    );
  }

  pageAt(tick: number): Page {
    return tick < this.end ? this.#pages[tick >> PAGE_BITS]! : (this.last ?? this.#reach(tick));
  }

  placeOn(page: Page, tick: number, guard: number): Place {
    const { loops, walking, slots } = page.roster;
    const loop = loops[guard];
    if (loop !== undefined) return loop.places[tick % loop.places.length]!;
    const places = page.places ?? this.#walkAgain(page);
    return places[(tick - page.first) * walking.length + slots[guard]!]!;
  }

  indexOf(page: Page): GuardIndex {
    return page.index ?? this.#addToIndex(page);
  }

  /** The longest loop that can be found while so many guards walk. It is a power of two. */
  static longestLoop(guards: number): number {
    return 1 << (31 - Math.clz32(KEPT_PLACES / 2 / Math.max(1, guards)));
  }

  #reach(tick: number): Page {
    while (tick >= this.end) {
      if (this.#isLoopCheckDue()) this.#findLoops();
      if (this.#roster.walking.length === 0) {
        return (this.last = {
          first: this.end,
          roster: this.#roster,
          start: [],
          places: ints(0),
          index: undefined,
        });
      }
      this.#addPage();
    }
    return this.#pages[tick >> PAGE_BITS]!;
  }

  #isLoopCheckDue(): boolean {
    const { end, walker } = this;
    if (end >= this.firstLoopCheck) return (end & (end - 1)) === 0;
    const guards = this.ranges.length;
    return this.#isWide && end === EARLY_CHECK && walker.drifters < guards / 4;
  }

  #addPage(): void {
    const first = this.end;
    const { walker } = this;
    const roster = this.#roster;
    const { walking } = roster;
    const start = this.#startOf(first, walking);
    const places = this.#walk(walking, start, first);
    if (walker.hasEnteredClaim) {
      this.#breakLoops(places);
      return this.#addPage();
    }
    const page = {
      first,
      roster,
      start: first % CHECKPOINT === 0 ? start : undefined,
      places,
      index: undefined,
    };
    this.#pages.push(page);
    this.#keep(page);
    this.end += PAGE;
  }

  #addToIndex(page: Page): GuardIndex {
    const { roster } = page;
    const { loops, walking } = roster;
    const index = roster.index ?? new GuardIndex(this.#grid, loops.length);
    if (!roster.index)
      loops.forEach((loop, guard) => loop && index.add(guard, this.ranges[guard]!, loop.places));
    const places = page.places ?? this.#walkAgain(page);
    // On a wide map every fourth tick is enough, with 2 more range for the ticks in between.
    const every = this.#isWide ? 4 : 1;
    walking.forEach((guard, slot) =>
      index.add(guard, this.ranges[guard]! + (every >> 1), places, slot, every * walking.length),
    );
    return (page.index = roster.index = index);
  }

  #startOf(first: number, guards: readonly number[]): Place[] {
    if (first === 0) return guards.map((guard) => this.#posts[guard]!);
    const before = this.pageAt(first - 1);
    return guards.map((guard) => this.placeOn(before, first, guard));
  }

  #walkAgain(page: Page): Int32Array {
    const { first, roster } = page;
    const start = page.start ?? this.#startOf(first, roster.walking);
    page.places = this.#walk(roster.walking, start, first);
    this.#keep(page);
    return page.places;
  }

  #walk(guards: readonly number[], start: readonly Place[], first: number): Int32Array {
    const length = guards.length * (PAGE + 1);
    const spare = this.#spare.pop();
    const places = spare?.length === length ? spare : ints(length);
    this.walker.walk(guards, start, first, places);
    return places;
  }

  #keep(page: Page): void {
    this.#kept.push(page);
    this.#keptPlaces += page.places!.length;
    if (this.#keptPlaces <= KEPT_PLACES) return;
    for (const old of this.#kept.splice(0, this.#kept.length >> 2)) {
      this.#keptPlaces -= old.places!.length;
      this.#spare.push(old.places!);
      old.places = undefined;
    }
  }

  #findLoops(): void {
    const { walking } = this.#roster;
    const to = this.end;
    const from = to - Math.min(to >> 1, Tracks.longestLoop(walking.length));
    // A page also has the tick that follows it, and `to` has no page yet.
    const placeAt = (tick: number, guard: number): Place =>
      this.placeOn(this.#pages[(tick - 1) >> PAGE_BITS]!, tick, guard);
    const loops = [...this.#roster.loops];
    findLoops(this.walker, walking, { from, to, placeAt }, loops);
    this.#roster = rosterOf(loops);
  }

  /** Ends the loops of the groups that have claimed any of these places. */
  #breakLoops(places: Int32Array): void {
    const { claims } = this.walker;
    const loops = [...this.#roster.loops];
    for (let at = 0; at < places.length; at++) {
      const place = places[at]!;
      if (claims[place] === 0) continue;
      for (const member of loops[claims[place]! - 1]!.group) {
        release(this.walker, loops[member]!.cells);
        loops[member] = undefined;
      }
    }
    this.#roster = rosterOf(loops, this.#roster.index);
  }
}

function rosterOf(loops: readonly (Loop | undefined)[], index?: GuardIndex): Roster {
  const walking: number[] = [];
  const slots = loops.map((loop, guard) => (loop ? -1 : walking.push(guard) - 1));
  return { loops, walking, slots, index };
}
