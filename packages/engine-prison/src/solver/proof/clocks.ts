import type { Position } from '../../rules.ts';
import { commonDivisor, commonPeriod } from '../../timeline/loops.ts';
import type { Detail } from './limits.ts';
import type { Habit } from './habit.ts';

export const FREE = 0;
export const HIT = 1;

/**
 * A cell's clock: a cycle of ticks as long as the common period of the guards near it.
 * `clock[tick % clock.length]` is `HIT` only if a move that ends there at such a tick always kills.
 * Its length is even, since without a bump a player can reach a cell only at every second tick.
 */
export function clockOf(
  position: Position,
  habits: readonly Habit[],
  { margin, longest }: Detail,
): Uint8Array {
  const near = habits
    .filter((habit) => habit.gapTo(position) <= margin)
    .sort((one, other) => one.gapTo(position) - other.gapTo(position));
  let length = 2;
  for (const { period } of near) {
    const longer = commonPeriod([length, period]);
    if (longer <= longest) length = longer;
  }

  const { row, col } = position;
  const clock = new Uint8Array(length);
  for (const habit of near) {
    if (habit.gapTo(position) > 0) break;
    const { period } = habit;
    const kills = (phase: number): boolean =>
      habit.surelyHits(phase, row, col) || habit.surelyHits((phase || period) - 1, row, col);
    const shared = commonDivisor(length, period);
    for (let first = 0; first < shared; first++) {
      let phase = first;
      while (phase < period && kills(phase)) phase += shared;
      if (phase < period) continue;
      for (let time = first; time < length; time += shared) clock[time] = HIT;
    }
  }
  return clock;
}
