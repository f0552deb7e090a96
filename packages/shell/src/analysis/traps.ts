import { prove, type Point, type Proved } from '@tileturn/core';
import { cellKey } from '../cells.ts';
import { statesAlong } from './route.ts';
import type { Searcher } from './task.ts';

/** A point of no return: a move off the route that the player survives, but that leaves no win. */
export interface Trap {
  /** The moves of the route that come before it. */
  readonly turn: number;
  readonly from: Point;
  readonly to: Point;
  readonly move: string;
}

/** For each of the many searches that look for traps. */
const BUDGET = { maxStates: 200_000 };

export function findTraps({ game, search }: Searcher, start: unknown, moves: string): Proved<Trap> {
  const states = statesAlong(game, start, moves);
  const strays = [...moves].flatMap((right, turn) =>
    Object.keys(game.moves)
      .filter((move) => move !== right)
      .map((move) => ({ turn, move, after: game.step(states[turn], move) }))
      .filter(({ after }) => game.status(after) === 'playing'),
  );
  const { found, undecided } = prove(strays, search.inspector.area(start), ({ after }) => {
    const { result } = search.solve(after, BUDGET);
    return result === 'gave-up' ? undefined : result === 'unsolvable';
  });
  // A route that passes a cell twice may meet the same trap twice.
  const traps = new Map<string, Trap>();
  for (const { turn, move, after } of found) {
    const from = game.scene(states[turn]).focus;
    const key = cellKey(from) + move;
    if (!traps.has(key)) traps.set(key, { turn, from, to: game.scene(after).focus, move });
  }
  return { found: [...traps.values()], undecided };
}
