import type { Level } from '../level.ts';
import { commonDivisor } from '../timeline/loops.ts';
import { EXACT_SHARE, type Budget } from './budget.ts';
import { clockOf, FREE, type Detail } from './clocks.ts';
import { habitsOf, type Habit } from './habits.ts';
import { AT_EXIT, bumpsAt, cellAt, positionAt, terrainOf } from './terrain.ts';

/** All the cells where the player can be alive at a tick. */
export interface Front {
  readonly cells: readonly number[];
  readonly tick: number;
}

const SEEN = 2;
/** What a clock costs in states, besides its length. */
const STATES_PER_CLOCK = 24;

/**
 * Tries to prove that no run from a front ever wins. `effort` is a number of ticks, from 256 up.
 *
 * The guards as a whole may never repeat themselves, but the few around one cell soon do. So each
 * cell gets its own clock, and a player who steps to another cell may arrive at any time there that
 * fits the time here. That only helps the player: if even this game has no win, nor has the real one.
 */
export function isHopeless(level: Level, front: Front, effort: number, budget: Budget): boolean {
  const habits = habitsOf(level, front.tick, 32 * effort, budget);
  const details = [
    { margin: 0, longest: effort / 2 },
    { margin: Math.log2(effort / 128), longest: 2 * effort },
  ];
  return details.some((detail) => !mayWin(level, front, habits, detail, budget));
}

/** Searches from the front or back from the exit, whichever seems to have the smaller side. */
function mayWin(
  level: Level,
  front: Front,
  habits: readonly Habit[],
  detail: Detail,
  budget: Budget,
): boolean {
  const terrain = terrainOf(level);
  const { steps, distances } = terrain;
  const clocks = new Array<Uint8Array | undefined>(distances.length);
  /** For a step between unequal clocks, the times that it was taken at, on the clock they share. */
  const taken = new Map<number, Uint8Array>();
  /** Pairs of a cell and a time. */
  const stack: number[] = [];

  function clockAt(cell: number): Uint8Array {
    if (clocks[cell]) return clocks[cell];
    const clock = clockOf(positionAt(terrain, cell), habits, detail);
    budget.spend(STATES_PER_CLOCK + (habits.length >> 1) + (clock.length >> 1));
    return (clocks[cell] = clock);
  }
  function enter(cell: number, first: number, every: number): void {
    const clock = clockAt(cell);
    for (let time = first; time < clock.length; time += every) {
      if (clock[time] !== FREE) continue;
      clock[time] = SEEN;
      stack.push(cell, time);
    }
  }

  const exit = cellAt(terrain, level.exit);
  const starts = new Set(front.cells);
  const isForward = starts.size < terrain.count / 2;
  if (!isForward) enter(exit, 0, 1);
  for (const cell of isForward ? starts : []) {
    if (!budget.spend(1, EXACT_SHARE)) return true;
    const { length } = clockAt(cell);
    enter(cell, front.tick % length, length);
  }

  while (stack.length > 0) {
    if (!budget.spend(2, EXACT_SHARE)) return true;
    const time = stack.pop()!;
    const cell = stack.pop()!;
    const { length } = clocks[cell]!;
    if (isForward ? cell === exit : time === front.tick % length && starts.has(cell)) return true;
    const next = (time + (isForward ? 1 : length - 1)) % length;
    if (bumpsAt(terrain, cell)) enter(cell, next, length);
    for (let move = 0; move < steps.length; move++) {
      const other = cell + steps[move]!;
      if (distances[other]! < AT_EXIT) continue;
      const otherLength = clockAt(other).length;
      if (otherLength === length) {
        enter(other, next, length);
        continue;
      }
      const step = cell * steps.length + move;
      let times = taken.get(step);
      if (!times) taken.set(step, (times = new Uint8Array(commonDivisor(length, otherLength))));
      if (times[next % times.length] === SEEN) continue;
      times[next % times.length] = SEEN;
      enter(other, next % times.length, times.length);
    }
  }
  return false;
}
