import { Effort, type Solution, type SolveOptions } from '@tileturn/core';
import { bytesPerItem } from '../item-set.ts';
import type { Level } from '../level.ts';
import { COIN } from '../rules.ts';
import { checkState, type State } from '../state.ts';
import { aStar } from './a-star.ts';
import { refine } from './refine.ts';

const USUAL_BUDGET = 6_000_000;
/** The memory for A*'s nodes. It leaves room in 512 MB for the largest level and for garbage. */
const MOST_BYTES = 280_000_000;
/** With fewer states than this, refining could hardly begin, and A* gets them all. */
const LEAST_TO_REFINE = 20_000;

/** A shortest win from here, or the proof that there is none, unless `maxStates` runs out first. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  const { level } = checkState(state);
  const effort = effortFor(options);
  if (options.allCoins) return solveFor(state, coinsOf(level), effort);
  if (!options.mostCoins) return solveFor(state, [], effort);

  const coins = coinsOf(level);
  const rich = briefAStar(state, coins, effort);
  if (rich.result === 'solved') return rich;
  const any = solveFor(state, [], effort);
  if (any.result !== 'solved') return any;
  const most = refine(state, { coins, needsAll: false }, effort);
  return most.result === 'gave-up' ? { best: any.moves, ...most } : most;
}

export function effortFor(options: SolveOptions): Effort {
  return new Effort(options, USUAL_BUDGET);
}

/** A shortest win that holds `coins`, which are item numbers, rising. */
export function solveFor(state: State, coins: readonly number[], effort: Effort): Solution {
  const solution = briefAStar(state, coins, effort);
  return solution.result === 'gave-up' && !effort.isSpent
    ? refine(state, { coins, needsAll: true }, effort)
    : solution;
}

/**
 * A* settles most questions at once, so it goes first, with about the fewest states that `refine`
 * would need. It gets many more for a plain win on a long level, where it is often the better search.
 */
function briefAStar(state: State, coins: readonly number[], effort: Effort): Solution {
  const { tiles, items, width, itemBits } = state.level;
  /** About the fewest states that refining takes. */
  const refining = (items.length * width) / 4;
  const share = Math.min(
    300 + tiles.length + refining * (coins.length > 0 ? 1 : 1 + refining / 500),
    MOST_BYTES / (300 + bytesPerItem(itemBits)),
  );
  const states = effort.maxStates < LEAST_TO_REFINE ? Infinity : share;
  return aStar(state, coins, states, effort);
}

export function coinsOf({ items, tiles, detail }: Level): number[] {
  return items.filter((cell) => tiles[cell] === COIN).map((cell) => detail[cell]!);
}
