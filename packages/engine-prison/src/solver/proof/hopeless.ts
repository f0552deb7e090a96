import type { Effort } from '@tileturn/core';
import type { Level } from '../../level.ts';
import type { Position } from '../../rules.ts';
import { commonDivisor } from '../../timeline/loops.ts';
import { EXACT_SHARE } from '../budget.ts';
import { AT_EXIT, bumpsAt, cellAt, positionAt, terrainOf } from '../terrain.ts';
import type { ProofLimits } from './limits.ts';
import { clockOf, FREE } from './clocks.ts';
import { forecast } from './forecast.ts';
import type { Habit } from './habit.ts';
import { lookAhead } from './outlook.ts';
import { isExitShut } from './shut-exit.ts';

/** All the cells where the player can be alive at a tick, after one move or more. */
export interface Front {
  readonly positions: readonly Position[];
  readonly tick: number;
}

const SEEN = 2;
/** What a clock costs in states, besides its length. */
const STATES_PER_CLOCK = 24;
/** One search stops here, to leave memory and budget for the next. */
const MOST_STATES = 5_000_000;
const MOST_EARLY_STATES = 250_000;

/** Tries to prove that no run from a front ever wins. */
export function isHopeless(
  level: Level,
  front: Front,
  limits: ProofLimits,
  effort: Effort,
): boolean {
  // The guards' places a tick before count too, for the move that led to the front.
  const outlook = lookAhead(level.timeline.tracks, front.tick - 1, limits, effort);
  if (!outlook) return false;
  return (
    losesByClocks(level, front, forecast(level, outlook, limits, effort), limits, effort) ||
    isExitShut(level, front.positions, outlook, limits.ahead, effort)
  );
}

/**
 * Proof by abstraction. All the guards together may never repeat, but the few around one cell soon
 * do, so each cell counts ticks modulo its own period: its clock. A step to another cell may arrive
 * at any time on that cell's clock that is congruent with the time here. That only helps the player,
 * so if this easier game has no win, nor has the real one.
 */
function losesByClocks(
  level: Level,
  front: Front,
  habits: readonly Habit[],
  limits: ProofLimits,
  effort: Effort,
): boolean {
  if (habits.length === 0) return false;
  // The search goes forward from the front or back from the exit, whichever has fewer cells to cover.
  const isForward = !limits.isEarly && front.positions.length < terrainOf(level).count / 2;
  const most = limits.isEarly ? MOST_EARLY_STATES : MOST_STATES;
  return limits.details.some((detail) => {
    const limit = Math.min(effort.states + most, EXACT_SHARE * effort.maxStates);
    const clockFor = (position: Position): Uint8Array => {
      const clock = clockOf(position, habits, detail);
      effort.spend(STATES_PER_CLOCK + (habits.length >> 1) + (clock.length >> 3));
      return clock;
    };
    return !mayWin(level, front, clockFor, isForward, effort, limit);
  });
}

/** Whether the easier game has a win, by depth-first search. Also true if the effort reaches `limit`. */
function mayWin(
  level: Level,
  front: Front,
  clockFor: (position: Position) => Uint8Array,
  isForward: boolean,
  effort: Effort,
  limit: number,
): boolean {
  const terrain = terrainOf(level);
  const { steps, distances } = terrain;
  const clocks = new Array<Uint8Array | undefined>(distances.length);
  /** For a step between unequal clocks, the times already tried, modulo their common divisor. */
  const taken = new Map<number, Uint8Array>();
  /** Pairs of a cell and a time. Each costs two states, so `limit` bounds its size. */
  const stack = new Int32Array(Math.max(0, Math.floor(limit - effort.states)));
  let top = 0;

  const clockAt = (cell: number): Uint8Array =>
    (clocks[cell] ??= clockFor(positionAt(terrain, cell)));
  function enter(cell: number, first: number, every: number): void {
    const clock = clockAt(cell);
    for (let time = first; time < clock.length; time += every) {
      if (clock[time] !== FREE) continue;
      clock[time] = SEEN;
      stack[top++] = cell;
      stack[top++] = time;
      effort.spend(2);
    }
  }

  const exit = cellAt(terrain, level.exit);
  const starts = new Set(front.positions.map((position) => cellAt(terrain, position)));
  if (!isForward) enter(exit, 0, 1);
  for (const cell of isForward ? starts : []) {
    if (effort.states > limit) return true;
    const { length } = clockAt(cell);
    enter(cell, front.tick % length, length);
  }

  while (top > 0) {
    if (effort.states > limit) return true;
    const time = stack[--top]!;
    const cell = stack[--top]!;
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
