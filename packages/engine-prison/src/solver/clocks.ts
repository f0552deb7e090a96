import { inRange, type Position } from '../rules.ts';
import { commonDivisor, commonPeriod } from '../timeline/loops.ts';
import type { Habit } from './habits.ts';

/** How closely clocks follow the guards. */
export interface Detail {
  /** A clock keeps time with the guards that hit within this many cells of its own. */
  readonly margin: number;
  /** It leaves out those that would make it longer than this. */
  readonly longest: number;
}

export const FREE = 0;
export const HIT = 1;

/**
 * Time as one cell sees it. `clock[tick % clock.length]` is `HIT` only if a move that ends there at
 * such a tick always kills. Its length is even, since a player who cannot bump keeps a parity.
 */
export function clockOf(
  { row, col }: Position,
  habits: readonly Habit[],
  { margin, longest }: Detail,
): Uint8Array {
  const gapTo = ({ top, bottom, left, right, range }: Habit): number =>
    Math.max(0, top - row, row - bottom) + Math.max(0, left - col, col - right) - range;
  const near = habits
    .filter((habit) => gapTo(habit) <= margin)
    .sort((one, other) => gapTo(one) - gapTo(other));
  let length = 2;
  for (const { period } of near) {
    const longer = commonPeriod([length, period]);
    if (longer <= longest) length = longer;
  }

  const clock = new Uint8Array(length);
  for (const habit of near) {
    if (gapTo(habit) > 0) break;
    const { period, starts, rows, cols, range } = habit;
    const hits = (phase: number): boolean => {
      for (let at = starts[phase]!; at < starts[phase + 1]!; at++)
        if (!inRange(range, rows[at]! - row, cols[at]! - col)) return false;
      return true;
    };
    const shared = commonDivisor(length, period);
    for (let first = 0; first < shared; first++) {
      let phase = first;
      while (phase < period && (hits(phase) || hits((phase || period) - 1))) phase += shared;
      if (phase < period) continue;
      for (let time = first; time < length; time += shared) clock[time] = HIT;
    }
  }
  return clock;
}
