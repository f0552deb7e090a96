import type { Model } from '@tileturn/core';
import { hasItem, type ItemSet } from './item-set.ts';
import { positionOf, type Level } from './level.ts';
import { COIN } from './rules.ts';
import { isDeath, step, type State } from './state.ts';

/** The estimate looks at no more coins than this, so that its cost does not follow the level's size. */
const MAX_COINS = 64;

/**
 * The game for the simulated players, who want a win or one with every coin. They count a death as
 * final, as going back to a checkpoint never makes a win shorter.
 */
export function modelOf(level: Level, allCoins: boolean): Model<State> {
  const coins = allCoins ? someCoins(level) : [];
  const numberOf = itemSetNumbers();
  const toGoal = (x: number): number => Math.abs(nearestGoalColumn(level, x) - x);
  return {
    moves: 'rla',
    after(state, move) {
      const next = step(state, move);
      return isDeath(next.event) ? undefined : next;
    },
    key: ({ x, y, gone }) => (numberOf(gone) * level.width + x) * level.height + y,
    isWin: ({ event, score }) => event === 'goal' && (!allCoins || score === level.coins),
    // The columns to cross: to the outermost coins, and then to a goal.
    estimate({ x, gone }) {
      let left = -1;
      let right = -1;
      for (const coin of coins) {
        if (hasItem(gone, level.itemBits, coin.item)) continue;
        if (left < 0) left = coin.x;
        right = coin.x;
      }
      if (left < 0) return toGoal(x);
      const leftFirst = Math.abs(x - left) + toGoal(right);
      const rightFirst = Math.abs(x - right) + toGoal(left);
      return right - left + Math.min(leftFirst, rightFirst);
    },
  };
}

/** The column of the goal that is fewest columns from `x`, or `x` if there is no goal. */
export function nearestGoalColumn({ goals }: Level, x: number): number {
  let low = 0;
  for (let high = goals.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (goals[middle]!.x + goals[middle + 1]!.x <= 2 * x) low = middle + 1;
    else high = middle;
  }
  return goals[low]?.x ?? x;
}

/** From left to right. */
function someCoins(level: Level): { item: number; x: number }[] {
  const stride = Math.ceil(level.coins / MAX_COINS);
  return level.items
    .filter((cell) => level.tiles[cell] === COIN)
    .filter((_, index) => index % stride === 0)
    .map((cell) => ({ item: level.detail[cell]!, x: positionOf(level, cell).x }));
}

/** Numbers a level's item sets, equal ones alike. Sets share branches, so each is read only once. */
function itemSetNumbers(): (set: ItemSet) => number {
  const bySet = new Map<ItemSet, number>();
  const byBranches = new Map<string, number>();
  return function numberOf(set): number {
    if (typeof set === 'number') return set;
    if (!bySet.has(set)) {
      const branches = set.map(numberOf).join();
      if (!byBranches.has(branches)) byBranches.set(branches, byBranches.size + 1);
      bySet.set(set, byBranches.get(branches)!);
    }
    return bySet.get(set)!;
  };
}
