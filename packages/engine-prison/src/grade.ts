import { trapShare, type Grade, type Temptations } from '@tileturn/core';
import type { Level } from './level.ts';
import { tileAt } from './map.ts';
import { MOVES, offsetOf, playerMayEnter } from './rules.ts';
import { solve } from './solver/solve.ts';
import { status, step, type State } from './state.ts';

/**
 * What difficulties 2 to 5 each ask of a level, at the least. `delay` is the moves that the guards
 * add to the walk; with any at all, every path of the naive player fails.
 */
const BARS = [
  { delay: 3, trapShare: 0 },
  { delay: 8, trapShare: 0.07 },
  { delay: 14, trapShare: 0.1 },
  { delay: 22, trapShare: 0.12 },
];

/** A longer solution is sampled at about this many turns, and on a large map at fewer. */
const MAX_TURNS = 200;
const MAX_TURNS_TIMES_CELLS = 8_000_000;
/** A move that takes more than this to prove fatal does not count as a trap. */
const STATES_PER_MOVE = 20_000;

/** How hard a level is. `solution` is a shortest win from `start`. */
export function grade(start: State, solution: string): Grade {
  const { level } = start;
  const distances = walkingDistances(level);
  const distanceOf = ({ row, col }: State): number => distances[row * level.width + col]!;
  const turns = Math.min(MAX_TURNS, MAX_TURNS_TIMES_CELLS / level.tiles.length);
  const interval = Math.ceil(solution.length / turns);
  let turn = 0;

  const temptations: Temptations<State> = {
    step,
    status,
    solve: (state) => solve(state, { maxStates: STATES_PER_MOVE }),
    // Toward the exit, and not into a range that is there to be seen.
    temptingMoves: (state) =>
      turn++ % interval !== 0
        ? []
        : MOVES.filter((move) => {
            const next = step(state, move);
            return distanceOf(next) < distanceOf(state) && next.event !== 'walked-into-range';
          }),
  };
  const share = trapShare(temptations, start, solution);
  const delay = solution.length - distanceOf(start);
  const cleared = BARS.filter((bar) => delay >= bar.delay && share >= bar.trapShare);
  return { difficulty: 1 + cleared.length, naiveWins: delay === 0, trapShare: share };
}

/** By cell, the moves to the exit as if there were no guards; -1 where there is no way. */
function walkingDistances(level: Level): Int32Array {
  const { width, exit, tiles } = level;
  const offsets = MOVES.map(offsetOf);
  const distances = new Int32Array(tiles.length).fill(-1);
  const queue = [exit.row * width + exit.col];
  distances[queue[0]!] = 0;
  for (const cell of queue) {
    for (const offset of offsets) {
      const row = Math.floor(cell / width) + offset.row;
      const col = (cell % width) + offset.col;
      const next = row * width + col;
      if (!playerMayEnter(tileAt(level, row, col)) || distances[next] !== -1) continue;
      distances[next] = distances[cell]! + 1;
      queue.push(next);
    }
  }
  return distances;
}
