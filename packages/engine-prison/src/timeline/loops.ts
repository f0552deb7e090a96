import { ints } from '../slab.ts';
import type { Place, Walker } from './walker.ts';

/** What a guard does over and over, for as long as no guard from outside its group comes by. */
export interface Loop {
  /** The guard is at `places[tick % places.length]`. */
  readonly places: Int32Array;
  /** The guards that may block each other, this one included. Their loops are equally long. */
  readonly group: readonly number[];
  /** The cells that it has claimed for its group. */
  readonly cells: readonly Place[];
}

/** The guards' places from tick `from` to tick `to`, both included. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  placeAt(tick: number, guard: number): Place;
}

interface Walked {
  readonly cells: Place[];
  group: number[];
}

/**
 * Groups guards by the cells that they tried to enter during a stretch of ticks. A group that ends
 * it as it stood some rounds before gets its `loops`, and keeps its claims.
 */
export function findLoops(
  walker: Walker,
  guards: readonly number[],
  stretch: Stretch,
  loops: (Loop | undefined)[],
): void {
  const { from, to, placeAt } = stretch;
  const walked = new Array<Walked>(loops.length);
  for (const guard of guards) {
    walked[guard] = { cells: [], group: [guard] };
    claimCells(walker, walked, guard, stretch);
  }

  for (const guard of guards) {
    const { group } = walked[guard]!;
    if (guard !== group[0]) continue;
    const round = commonPeriod(group.map((member) => walker.steps[member]!.length));
    let period = round;
    const differs = (member: number): boolean =>
      placeAt(to - period, member) !== placeAt(to, member);
    while (period <= to - from && group.some(differs)) period += round;
    for (const member of group) {
      const { cells } = walked[member]!;
      if (period > to - from) {
        release(walker, cells);
        continue;
      }
      const places = ints(period);
      for (let tick = to - period; tick < to; tick++) places[tick % period] = placeAt(tick, member);
      loops[member] = { places, group, cells };
    }
  }
}

/** Claims the cells that a guard tried to enter, and joins the groups of those who came first. */
function claimCells(
  walker: Walker,
  walked: readonly Walked[],
  guard: number,
  { from, to, placeAt }: Stretch,
): void {
  const { claims } = walker;
  const own = walked[guard]!;
  const steps = walker.steps[guard]!;
  let cell = placeAt(from, guard);
  for (let tick = from, phase = from % steps.length; tick <= to; tick++) {
    if (cell >= 0 && claims[cell] !== guard + 1 && walker.isOpen(cell)) {
      if (claims[cell] === 0) {
        claims[cell] = guard + 1;
        own.cells.push(cell);
      } else join(walked, own.group, walked[claims[cell]! - 1]?.group ?? own.group);
    }
    if (tick < to) cell = placeAt(tick, guard) + steps[phase]!;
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
