import type { Game, Point } from '@tileturn/core';

/** The states of a run, from `start` on. */
export function statesAlong(game: Game, start: unknown, moves: string): unknown[] {
  const states = [start];
  for (const move of moves) states.push(game.step(states.at(-1), move));
  return states;
}

/** The cells where a run stands, from `start` on. */
export function routeOf(game: Game, start: unknown, moves: string): Point[] {
  return statesAlong(game, start, moves).map((state) => game.scene(state).focus);
}
