import type { Model } from '@tileturn/core';
import type { Level } from './level.ts';
import { tileAt, type Grid } from './map.ts';
import { MOVES, offsetOf, playerMayEnter, type Position } from './rules.ts';
import { status, step, type State } from './state.ts';

/** The game for the simulated players, who judge a place by its walk to the exit. */
export function modelOf(level: Level): Model<State> {
  return {
    moves: MOVES.join(''),
    after(state, move) {
      const next = step(state, move);
      return status(next) === 'lost' ? undefined : next;
    },
    key: ({ tick, row, col }) => (tick * level.height + row) * level.width + col,
    isWin: ({ event }) => event === 'escaped',
    estimate: walkingDistance(level),
  };
}

/** The moves from a place to the exit as if there were no guards; -1 where there is no way. */
type Distance = (from: Position) => number;

function walkingDistance(level: Grid & { readonly exit: Position }): Distance {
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
