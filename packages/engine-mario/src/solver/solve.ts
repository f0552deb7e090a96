import { stateBudget, type Point, type Solution, type SolveOptions } from '@tileturn/core';
import { bytesPerItem } from '../item-set.ts';
import { positionOf, type Level } from '../level.ts';
import { COIN } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import { search } from './search.ts';

/** The states that fit in 280 MB, which leaves room for the largest level and for garbage. */
function usualBudget({ itemBits }: Level): number {
  return 280_000_000 / (300 + bytesPerItem(itemBits));
}

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  const wanted = options.allCoins ? coinsOf(state.level) : [];
  return search(state, wanted, stateBudget(options, usualBudget(state.level)));
}

/** The coins that are proved to be in no winning run. One search's budget is shared among them. */
export function lostCoins(start: State): Point[] {
  const { level } = start;
  const maxStates = usualBudget(level) / level.coins;
  return coinsOf(level)
    .filter((coin) => search(start, [coin], maxStates).result === 'unsolvable')
    .map((coin) => pointOf(level, positionOf(level, level.items[coin]!)));
}

function coinsOf({ items, tiles, detail }: Level): number[] {
  return items.filter((cell) => tiles[cell] === COIN).map((cell) => detail[cell]!);
}
