import { prove, type Budget, type Point, type Proved } from '@tileturn/core';
import { hasItem, itemsOf } from '../item-set.ts';
import { positionOf, type Position } from '../level.ts';
import { pointOf } from '../scene.ts';
import { checkState, step, type State } from '../state.ts';
import { coinsOf, effortFor, solve, solveFor } from './solve.ts';

/** The coins on the board that are proved to be in no win from here. */
export function lostCoins(state: State): Point[] {
  return findLostCoins(checkState(state), {}).found.map((at) => pointOf(state.level, at));
}

export function findLostCoins(state: State, budget: Budget): Proved<Position> {
  const { level } = state;
  const isHopeless = solve(state, budget).result === 'unsolvable';
  /** A win that was found for one coin answers for all that it holds. */
  const held = new Set<number>();
  const coins = coinsOf(level).filter((coin) => !hasItem(state.gone, level.itemBits, coin));
  const { found, undecided } = prove(coins, level.tiles.length, (coin) => {
    if (isHopeless || held.has(coin)) return isHopeless;
    const solution = solveFor(state, [coin], effortFor(budget));
    if (solution.result === 'unsolvable') return true;
    const moves = solution.result === 'solved' ? solution.moves : solution.best;
    if (moves === undefined) return undefined;
    for (const item of itemsOf([...moves].reduce(step, state).gone, level.itemBits)) held.add(item);
    return false;
  });
  return { found: found.map((coin) => positionOf(level, level.items[coin]!)), undecided };
}
