import { guardMayEnter } from '../rules.ts';
import { NO_CELL, type Place, type Walker } from './walker.ts';

/** What a guard does over and over, for as long as no guard from outside its group comes by. */
export interface Loop {
  /** The guard is at `places[tick % places.length]`. */
  readonly places: readonly Place[];
  /** The guards that may block each other, this one included. Their loops are equally long. */
  readonly group: readonly number[];
  /** The cells that it has claimed for its group. */
  readonly cells: readonly number[];
}

/**
 * Groups guards by the cells that they tried to enter on their tracks, which begin at tick `from`.
 * A group that ends as it stood some rounds before gets its `loops`, and claims its cells.
 */
export function findLoops(
  walker: Walker,
  guards: readonly number[],
  trackOf: (guard: number) => Place[],
  from: number,
  loops: (Loop | undefined)[],
): void {
  const claims = (walker.claims ??= new Int16Array(walker.tiles.length));
  const walked = new Map<number, { track: Place[]; cells: number[]; group: number[] }>();
  for (const guard of guards) {
    const own = { track: trackOf(guard), cells: [] as number[], group: [guard] };
    walked.set(guard, own);
    const steps = walker.steps[guard]!;
    for (let at = -1, phase = from % steps.length; at < own.track.length - 1; at++) {
      const cell = walker.cellOf(at < 0 ? own.track[0]! : own.track[at]! + steps[phase++]!);
      if (phase === steps.length) phase = 0;
      if (cell === NO_CELL || claims[cell] === guard + 1) continue;
      if (!guardMayEnter(walker.tiles[cell]!)) continue;
      if (claims[cell] === 0) {
        claims[cell] = guard + 1;
        own.cells.push(cell);
        continue;
      }
      const joined = walked.get(claims[cell]! - 1)?.group ?? own.group;
      if (joined === own.group) continue;
      for (const member of own.group) {
        joined.push(member);
        walked.get(member)!.group = joined;
      }
    }
  }

  for (const [guard, { group }] of walked) {
    if (guard !== group[0]) continue;
    const members = group.map((member) => walked.get(member)!);
    const round = commonPeriod(group.map((member) => walker.steps[member]!.length));
    const last = members[0]!.track.length - 1;
    let period = round;
    while (period <= last && members.some(({ track }) => track[last - period] !== track[last]))
      period += round;
    members.forEach(({ track, cells }, index) => {
      if (period > last) return release(walker, cells);
      const places = new Array<Place>(period);
      for (let at = last - period; at < last; at++) places[(from + at) % period] = track[at]!;
      loops[group[index]!] = { places, group, cells };
    });
  }
}

export function release({ claims }: Walker, cells: readonly number[]): void {
  for (const cell of cells) claims![cell] = 0;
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
