import type { Effort } from '@tileturn/core';
import type { Level } from '../../level.ts';
import { inRange, type Position } from '../../rules.ts';
import { commonPeriod } from '../../timeline/loops.ts';
import { EXACT_SHARE } from '../budget.ts';
import { AT_EXIT, bumpsAt, cellAt, positionAt, terrainOf } from '../terrain.ts';
import { shortened, type Outlook } from './outlook.ts';

/** So many moves before the one onto the exit are tried. */
const APPROACH = 6;

/**
 * Tries to prove that nobody ever survives the last few moves to the exit. It tries each tick in
 * turn, `most` at most, until the guards by the exit repeat themselves. That suits guards whose
 * cycle is too long for a clock. `front` is where the player can be after the outlook's first tick.
 */
export function isExitShut(
  level: Level,
  front: readonly Position[],
  { from, end, period }: Outlook,
  most: number,
  effort: Effort,
): boolean {
  if (!period) return false;
  const { timeline, exit } = level;
  const { ranges, walker } = timeline.tracks;
  const periods = end.roster.loops.map((loop, guard) => {
    const isNear = (place: number): boolean =>
      inRange(
        ranges[guard]! + APPROACH,
        (place >> walker.shift) - exit.row,
        (place % (1 << walker.shift)) - exit.col,
      );
    return loop?.places.some(isNear) ? shortened(loop.places).length : 1;
  });
  const repeatsFrom = Math.max(from, end.first - period) + 1;
  const until = repeatsFrom + APPROACH + commonPeriod([period, ...periods]);
  if (until - from > most) return false;

  const terrain = terrainOf(level);
  const starts = new Set(front.map((position) => cellAt(terrain, position)));
  /** Whether a move at a tick can end on a cell, with the player alive since `moves` before. */
  function mayLive(cell: number, tick: number, moves: number): boolean {
    if (tick === from) return starts.has(cell);
    if (!effort.spend(1, EXACT_SHARE)) return true;
    const { row, col } = positionAt(terrain, cell);
    if (!timeline.isSafe(tick, row, col)) return false;
    const cameFrom = (other: number): boolean =>
      terrain.distances[other]! > AT_EXIT && mayLive(other, tick - 1, moves - 1);
    return (
      moves === 0 ||
      terrain.steps.some((step) => cameFrom(cell + step)) ||
      (bumpsAt(terrain, cell) > 0 && cameFrom(cell))
    );
  }
  for (let tick = from; tick < until; tick++)
    if (mayLive(cellAt(terrain, exit), tick, APPROACH)) return false;
  return true;
}
