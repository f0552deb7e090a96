import { scramble, trapShare, type Grade, type Temptations } from '@tileturn/core';
import { tileAt, type Grid } from './map.ts';
import { MOVES, offsetOf, playerMayEnter, type Position } from './rules.ts';
import { solve } from './solver/solve.ts';
import { status, step, type State } from './state.ts';

/**
 * What difficulties 2 to 5 each ask of a level, at the least. `delay` is the moves that the guards
 * add to the walk; with any at all, every path of the naive player fails.
 */
const BARS = [
  { delay: 3, trapShare: 0.04 },
  { delay: 8, trapShare: 0.09 },
  { delay: 14, trapShare: 0.125 },
  { delay: 20, trapShare: 0.16 },
];

/** A longer solution is sampled at about this many turns, and on a large map at fewer. */
const MAX_TURNS = 200;
const MAX_TURNS_TIMES_CELLS = 8_000_000;
/** A move that takes more than this to prove fatal does not count as a trap. */
const STATES_PER_MOVE = 60_000;

/** How hard a level is. `solution` is a shortest win from `start`. */
export function grade(start: State, solution: string): Grade {
  const distanceOf = walkingDistance(start.level);
  const turns = Math.min(MAX_TURNS, MAX_TURNS_TIMES_CELLS / start.level.tiles.length);
  const interval = Math.ceil(solution.length / turns);
  let turn = 0;
  // Even intervals could fall in step with the patrols, and miss every trap.
  const isSampled = (): boolean => scramble(turn++) % interval === 0;
  const share = trapShareWhere(isSampled, start, solution, distanceOf);
  const delay = solution.length - distanceOf(start);
  const cleared = BARS.filter((bar) => delay >= bar.delay && share >= bar.trapShare);
  return { difficulty: 1 + cleared.length, naiveWins: delay === 0, trapShare: share };
}

/** The trap share over those states of a solution that count. */
export function trapShareWhere(
  counts: (state: State) => boolean,
  start: State,
  solution: string,
  distanceOf: Distance,
): number {
  /** Toward the exit, and not into a range that is there to be seen. */
  function isTempting(state: State, move: string): boolean {
    const next = step(state, move);
    return distanceOf(next) < distanceOf(state) && next.event !== 'walked-into-range';
  }
  const temptations: Temptations<State> = {
    step,
    status,
    solve: (state) => solve(state, { maxStates: STATES_PER_MOVE }),
    temptingMoves: (state) =>
      counts(state) ? MOVES.filter((move) => isTempting(state, move)) : [],
  };
  return trapShare(temptations, start, solution);
}

/** The moves from a place to the exit as if there were no guards; -1 where there is no way. */
type Distance = (from: Position) => number;

export function walkingDistance(level: Grid & { readonly exit: Position }): Distance {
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
  return ({ row, col }) => distances[row * width + col]!;
}
