// A small level, worked out whole. Every position that play can reach is listed, and then a
// breadth-first search runs back from the wins.

import type { EnvEngine } from './engine.ts';

/** In place of a number of moves. */
export const NO_WIN = -1;
/** In place of a position, where a move ends the game. */
export const ENDED = -1;

/** Positions are numbered from 0, which is the start. */
export interface Positions {
  readonly byKey: ReadonlyMap<string, number>;
  /** Where an action leads, at `position * moves.length + action`. */
  readonly after: Int32Array;
  readonly movesToWin: Int32Array;
  /** Bit `i` is set if action `i` begins a shortest win. */
  readonly bestActions: Uint8Array;
}

/** Undefined if there are more than `most`. */
export function positionsFrom<State>(
  engine: EnvEngine<State>,
  start: State,
  most: number,
): Positions | undefined {
  const { moves, step, status, key } = engine;
  const states = [start];
  const byKey = new Map([[key(start), 0]]);
  // An edge is an action from a position, numbered as in `after`.
  const after: number[] = [];
  const edgesInto: number[][] = [[]];
  const winningEdges: number[] = [];
  for (let edge = 0; edge < states.length * moves.length; edge++) {
    const state = step(states[Math.floor(edge / moves.length)]!, moves[edge % moves.length]!);
    if (status(state) !== 'playing') {
      if (status(state) === 'won') winningEdges.push(edge);
      after.push(ENDED);
      continue;
    }
    const name = key(state);
    let position = byKey.get(name);
    if (position === undefined) {
      if (states.length === most) return undefined;
      byKey.set(name, (position = states.push(state) - 1));
      edgesInto.push([]);
    }
    after.push(position);
    edgesInto[position]!.push(edge);
  }

  const movesToWin = new Int32Array(states.length).fill(NO_WIN);
  const bestActions = new Uint8Array(states.length);
  for (let edges = winningEdges, distance = 1; edges.length > 0; distance++) {
    const earlierEdges: number[] = [];
    for (const edge of edges) {
      const position = Math.floor(edge / moves.length);
      if (movesToWin[position] === NO_WIN) {
        movesToWin[position] = distance;
        for (const earlier of edgesInto[position]!) earlierEdges.push(earlier);
      }
      if (movesToWin[position] === distance) bestActions[position]! |= 1 << (edge % moves.length);
    }
    edges = earlierEdges;
  }
  return { byKey, after: Int32Array.from(after), movesToWin, bestActions };
}
