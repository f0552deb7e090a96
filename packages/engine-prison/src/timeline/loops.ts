import { ints } from '../slab.ts';
import type { Place, Walker } from './walker.ts';

/** What a guard does over and over, for as long as no guard from outside its group comes by. */
export interface Loop {
  /** The guard is at `places[tick % places.length]`. */
  readonly places: Int32Array;
  /** The guards that may block each other, this one included. Their loops are equally long. */
  readonly group: readonly number[];
  /** The cells that it has claimed. Another guard that enters one ends the group's loops. */
  readonly cells: readonly Place[];
}

/** The guards' places from tick `from` to tick `to`, both included. */
export interface TickRange {
  readonly from: number;
  readonly to: number;
  placeAt(tick: number, guard: number): Place;
}

interface Walked {
  readonly cells: Place[];
  group: number[];
}

/** Guards are first grouped by their last so many ticks. Most loops are shorter. */
const FIRST_SPAN = 32;

/**
 * Cycle detection. Guards that tried to enter the same cell near the end of `ticks` form a group. If
 * a group ends exactly as it stood some whole patrols earlier, its members get their `loops`.
 */
export function findLoops(
  walker: Walker,
  guards: readonly number[],
  ticks: TickRange,
  loops: (Loop | undefined)[],
): void {
  const { from, to, placeAt } = ticks;
  const walked = new Array<Walked>(loops.length);
  for (const guard of guards) walked[guard] = { cells: [], group: [guard] };
  let groups: number[][] = [];
  let periods: number[] = [];
  // A group may still gain members until every guard has been watched for the group's whole period.
  for (let watched = 0, span = FIRST_SPAN; span > watched;) {
    const part = { from: to - span, to: to - watched, placeAt };
    for (const guard of guards) claimCells(walker, walked, guard, part);
    groups = guards
      .map((guard) => walked[guard]!.group)
      .filter(([first], at) => first === guards[at]);
    periods = groups.map((group) => periodOf(walker, group, ticks));
    watched = span;
    if (periods.some((period) => period > span)) span = Math.min(2 * span, to - from);
  }

  groups.forEach((group, at) => {
    const period = periods[at]!;
    for (const member of group) {
      const { cells } = walked[member]!;
      if (period === 0) {
        release(walker, cells);
        continue;
      }
      const places = ints(period);
      for (let tick = to - period; tick < to; tick++) places[tick % period] = placeAt(tick, member);
      loops[member] = { places, group, cells };
    }
  });
}

/** The ticks since a group last stood as it does at the end, at the same points of its patrols; or 0. */
function periodOf(
  walker: Walker,
  group: readonly number[],
  { from, to, placeAt }: TickRange,
): number {
  const round = commonPeriod(group.map((member) => walker.patrolLengths[member]!));
  let period = round;
  const differs = (member: number): boolean => placeAt(to - period, member) !== placeAt(to, member);
  while (period <= to - from && group.some(differs)) period += round;
  return period <= to - from ? period : 0;
}

/** Claims the cells that a guard tried to enter, and joins the group of any earlier claimant. */
function claimCells(
  walker: Walker,
  walked: readonly Walked[],
  guard: number,
  { from, to, placeAt }: TickRange,
): void {
  const { claims } = walker;
  const own = walked[guard]!;
  let cell = placeAt(from, guard);
  for (let tick = from; tick <= to; tick++) {
    if (cell >= 0 && claims[cell] !== guard + 1 && walker.isOpen(cell)) {
      if (claims[cell] === 0) {
        claims[cell] = guard + 1;
        own.cells.push(cell);
      } else join(walked, own.group, walked[claims[cell]! - 1]?.group ?? own.group);
    }
    if (tick < to) cell = placeAt(tick, guard) + walker.stepOf(guard, tick);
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
