import {
  History,
  type Point,
  type SearchProgress,
  type Solution,
  type SolveOptions,
} from '@tileturn/core';
import type { OnLevel, Task } from './task.ts';

/** The last turn at which something is known to have been possible. */
export interface Chance {
  readonly turn: number;
  /** False if the solver gave up on a later turn. */
  readonly isLast: boolean;
}

/** Every coin could be had once, and no longer can. */
export interface CoinLoss {
  /** Those that no win holds now. Empty where each can be had, but not all in one run. */
  readonly coins: readonly Point[];
  readonly chance: Chance;
}

export type Hint =
  | {
      readonly result: 'win';
      readonly moves: string;
      /** False if the solver gave up, so that a better win may exist. */
      readonly proved: boolean;
      readonly loss?: CoinLoss;
    }
  | { readonly result: 'unsolvable'; readonly chance: Chance | undefined }
  | { readonly result: 'gave-up' };

/** The way to the best result that is still possible after `moves`. */
export function hint(
  { game, search, report }: Task<SearchProgress>,
  { files, moves }: OnLevel & { readonly moves: string },
): Hint {
  const history = new History(game, game.load(...files), moves);
  const now = history.turn;
  const solveAt = (turn: number, goal?: SolveOptions): Solution =>
    search.solve(history.stateAt(turn), { ...goal, onProgress: report });

  const any = solveAt(now);
  if (any.result === 'unsolvable') return { ...any, chance: lastChance(now, solveAt) };
  if (!game.coins?.(history.state).total) return hintFrom(any);

  const rich = solveAt(now, { allCoins: true });
  if (rich.result !== 'unsolvable') return hintFrom(rich, any);
  const chance = lastChance(now, (turn) => solveAt(turn, { allCoins: true }));
  // Where no run ever held every coin, par asks for none.
  if (!chance) return hintFrom(any);

  const most = hintFrom(solveAt(now, { mostCoins: true }), any);
  if (most.result !== 'win') return most;
  return { ...most, loss: { coins: search.lostCoins?.(history.state) ?? [], chance } };
}

/** The win that a search found, or else that of a search that asked for less. */
function hintFrom(wanted: Solution, lesser = wanted): Hint {
  const moves = winOf(wanted) ?? winOf(lesser);
  if (moves === undefined) return { result: 'gave-up' };
  return { result: 'win', moves, proved: wanted.result === 'solved' };
}

function winOf(solution: Solution): string | undefined {
  if (solution.result === 'unsolvable') return undefined;
  return solution.result === 'solved' ? solution.moves : solution.best;
}

/** Searches the turns before `hopeless`, a turn at which the goal is proved out of reach. */
function lastChance(hopeless: number, solveAt: (turn: number) => Solution): Chance | undefined {
  // What is possible at one turn was possible at all before it, so halving finds the last. The turn
  // just before is tried first, as most mistakes are noticed at once.
  let possible = -1;
  let limit = hopeless;
  let isLast = true;
  for (let turn = limit - 1; turn > possible; turn = (possible + limit) >> 1) {
    const solution = solveAt(turn);
    if (winOf(solution) !== undefined) possible = turn;
    else [limit, isLast] = [turn, solution.result === 'unsolvable'];
    // Then the start, or a level that never had a chance would take a proof at each halving.
    const firstTryFailed = turn === hopeless - 1 && possible < 0;
    if (firstTryFailed && turn > 1 && solveAt(0).result === 'unsolvable') return undefined;
  }
  return possible < 0 ? undefined : { turn: possible, isLast };
}
