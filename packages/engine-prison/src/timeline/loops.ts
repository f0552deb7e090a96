import type { Place, Walker } from './walker.ts';

/** What a guard does over and over, for as long as no guard from outside its group comes by. */
export interface Loop {
  /** The guard is at `places[tick % places.length]`. */
  readonly places: readonly Place[];
  /** The guards that may block each other, this one included. Their loops are equally long. */
  readonly group: readonly number[];
  /** The cells that it has claimed for its group. */
  readonly cells: readonly Place[];
}

interface Walked {
  readonly track: readonly Place[];
  readonly cells: Place[];
  group: number[];
}

/**
 * Groups guards by the cells that they tried to enter on their tracks, which begin at tick `from`.
 * A group that ends as it stood some rounds before gets its `loops`, and keeps its claims.
 */
export function findLoops(
  walker: Walker,
  guards: readonly number[],
  trackOf: (guard: number) => Place[],
  from: number,
  loops: (Loop | undefined)[],
): void {
  const walked = new Array<Walked>(loops.length);
  for (const guard of guards) {
    walked[guard] = { track: trackOf(guard), cells: [], group: [guard] };
    claimTrack(walker, walked, guard, from);
  }

  for (const guard of guards) {
    const { group, track } = walked[guard]!;
    if (guard !== group[0]) continue;
    const last = track.length - 1;
    const round = commonPeriod(group.map((member) => walker.steps[member]!.length));
    let period = round;
    const differs = (member: number): boolean =>
      walked[member]!.track[last - period] !== walked[member]!.track[last];
    while (period <= last && group.some(differs)) period += round;
    for (const member of group) {
      const { track, cells } = walked[member]!;
      if (period > last) {
        release(walker, cells);
        continue;
      }
      const places = new Array<Place>(period);
      for (let at = last - period; at < last; at++) places[(from + at) % period] = track[at]!;
      loops[member] = { places, group, cells };
    }
  }
}

/** Claims the cells that a guard tried to enter, and joins the groups of those who came first. */
function claimTrack(walker: Walker, walked: readonly Walked[], guard: number, from: number): void {
  const { claims } = walker;
  const own = walked[guard]!;
  const { track } = own;
  const steps = walker.steps[guard]!;
  let cell = track[0]!;
  for (let at = 0, phase = from % steps.length; at < track.length; at++) {
    if (cell >= 0 && claims[cell] !== guard + 1 && walker.isOpen(cell)) {
      if (claims[cell] === 0) {
        claims[cell] = guard + 1;
        own.cells.push(cell);
      } else join(walked, own.group, walked[claims[cell]! - 1]?.group ?? own.group);
    }
    cell = track[at]! + steps[phase]!;
    if (++phase === steps.length) phase = 0;
  }
}

function join(walked: readonly Walked[], group: readonly number[], other: number[]): void {
  if (group === other) return;
  for (const member of group) {
    other.push(member);
    walked[member]!.group = other;
  }
}

export function release({ claims }: Walker, cells: readonly number[]): void {
  for (const cell of cells) claims[cell] = 0;
}

/** The least common multiple; Infinity if it is too large to be exact. */
export function commonPeriod(periods: readonly number[]): number {
  let multiple = 1;
  for (const period of periods) {
    multiple *= period / commonDivisor(multiple, period);
    if (multiple > Number.MAX_SAFE_INTEGER) return Infinity;
  }
  return multiple;
}

export function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}
