import { stateBudget, type Point, type Solution, type SolveOptions } from '@tileturn/core';
import { positionOf, type Level } from '../level.ts';
import { COIN } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import { search } from './search.ts';

const MAX_STATES = 750_000;

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  const wanted = options.allCoins ? coinsOf(state.level) : [];
  return search(state, wanted, stateBudget(options, MAX_STATES));
}

/** The coins that are proved to be in no winning run. One search's budget is shared among them. */
export function lostCoins(start: State): Point[] {
  const { level } = start;
  const maxStates = MAX_STATES / level.coins;
  return coinsOf(level)
    .filter((coin) => search(start, [coin], maxStates).result === 'unsolvable')
    .map((coin) => pointOf(level, positionOf(level, level.items[coin]!)));
}

function coinsOf({ items, tiles, detail }: Level): number[] {
  return items.filter((cell) => tiles[cell] === COIN).map((cell) => detail[cell]!);
}
