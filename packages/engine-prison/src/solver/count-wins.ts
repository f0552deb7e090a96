import type { Effort } from '@tileturn/core';
import type { State } from '../state.ts';
import { AT_EXIT, BLOCKED, cellAt, rowOf, terrainOf } from './terrain.ts';

/**
 * How many strings of `par` moves win, where no shorter one does. Null if the budget ends first.
 * Bumps into two different walls are different moves.
 */
export function countWins(from: State, par: number, effort: Effort): number | null {
  const { timeline, exit } = from.level;
  const terrain = terrainOf(from.level);
  const { pitch, steps, distances } = terrain;
  let runs = new Float64Array(distances.length);
  let nextRuns = new Float64Array(distances.length);
  let cells = [cellAt(terrain, from)];
  runs[cells[0]!] = 1;

  for (let moves = 1; moves <= par; moves++) {
    const reached: number[] = [];
    for (const cell of cells) {
      for (const step of steps) {
        const next = distances[cell + step] === BLOCKED ? cell : cell + step;
        const walk = distances[next]! - AT_EXIT;
        if (walk < 0 || moves + walk > par) continue;
        if (nextRuns[next] === 0) reached.push(next);
        nextRuns[next]! += runs[cell]!;
      }
      runs[cell] = 0;
    }
    if (!effort.spend(reached.length)) return null;
    [runs, nextRuns, cells] = [nextRuns, runs, []];
    for (const cell of reached) {
      const row = rowOf(pitch, cell);
      if (timeline.isSafe(from.tick + moves - 1, row, cell - (row + 1) * pitch)) cells.push(cell);
      else runs[cell] = 0;
    }
  }
  return runs[cellAt(terrain, exit)]!;
}
