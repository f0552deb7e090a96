import { measure, surveyToPar, trapShare, winToFollow, type Grade } from '@tileturn/core';
import { modelOf } from './grade-model.ts';
import { MOVES } from './rules.ts';
import { solve } from './solver/solve.ts';
import { checkState, step, type State } from './state.ts';

/** How hard a level is. `solution` is any shortest win from `start`. */
export function grade(start: State, solution: string): Grade {
  const model = modelOf(checkState(start).level);
  const survey = surveyToPar(model, start, solution.length);

  /** Toward the exit, and not into a range that is there to be seen. */
  function isTempting(from: State, move: string): boolean {
    const state = step(from, move);
    const isNearer = model.estimate(state) < model.estimate(from);
    return isNearer && state.event !== 'walked-into-range';
  }
  const win = winToFollow(survey, solve, solution);
  const share = trapShare(model, win, {
    temptingMoves: ({ from }) => MOVES.filter((move) => isTempting(from, move)).join(''),
  });
  const naiveWins = solution.length === model.estimate(start);
  return { ...measure(survey), naiveWins, trapShare: share };
}
