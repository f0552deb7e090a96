import { History, type Search, type Solution } from '@tileturn/core';
import type { OnLevel, Task } from '../jobs/task.ts';

export type Hint =
  | Exclude<Solution, { result: 'unsolvable' }>
  /** `lastWinnable` is a turn, and is left out if none is known to be winnable. */
  | { readonly result: 'unsolvable'; readonly lastWinnable?: number };

export const PLAY_JOBS = {
  hint: ({ game, search }: Task, { files, moves }: OnLevel & { readonly moves: string }): Hint =>
    findHint(search, new History(game, game.load(...files), moves)),
};

function findHint(search: Search, history: History<unknown>): Hint {
  const solution = search.solve(history.state);
  if (solution.result !== 'unsolvable') return solution;

  // Every turn before a winnable one is winnable too, so halving finds the last. The turn just
  // before is tried first, as most mistakes are noticed at once.
  let winnable = -1;
  let hopeless = history.turn;
  for (let turn = hopeless - 1; turn > winnable; turn = (winnable + hopeless) >> 1) {
    if (search.solve(history.stateAt(turn)).result === 'solved') winnable = turn;
    else hopeless = turn;
  }
  return winnable < 0 ? solution : { ...solution, lastWinnable: winnable };
}
