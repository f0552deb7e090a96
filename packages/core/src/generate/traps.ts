import type { Solution, SolveOptions } from '../search/solution.ts';
import type { Model } from './model.ts';
import type { Survey, Turn } from './survey.ts';

/** A move counts as safe unless so many states prove that it loses. */
const STATES_PER_MOVE = 3000;
/** Once these are spent, only a move that kills at once counts as a trap. */
const STATES_IN_ALL = 50_000;
const STATES_TO_SOLVE = 500_000;
/** Of a longer win, only the beginning is looked at. */
const MAX_TURNS = 20_000;

export interface Temptations<State> {
  /** The moves that look like progress to someone who does not think ahead. Asked turn by turn. */
  temptingMoves(turn: Turn<State>): string;
  /** Whether every mistake can be taken back from here. */
  isForgiving?(state: State): boolean;
}

/**
 * The survey's shortest win, or else the solver's, so that a grade does not depend on which win the
 * caller passed. Only if both give up is it `given`.
 */
export function winToFollow<State>(
  survey: Survey<State>,
  solve: (start: State, options: SolveOptions) => Solution,
  given: string,
): Turn<State>[] {
  if (survey.par !== undefined) return survey.firstWin();
  const found = solve(survey.start, { maxStates: STATES_TO_SOLVE });
  const turns: Turn<State>[] = [];
  for (const move of (found.result === 'solved' ? found.moves : given).slice(0, MAX_TURNS)) {
    const from = turns.at(-1)?.to ?? survey.start;
    const to = survey.model.after(from, move);
    if (to === undefined) break;
    turns.push({ from, move, to });
  }
  return turns;
}

/** Of all tempting moves met along a win, the share after which no win is left. */
export function trapShare<State>(
  model: Model<State>,
  win: readonly Turn<State>[],
  game: Temptations<State>,
): number {
  const winnable = new Map(win.map(({ to }) => [model.key(to), true]));
  let budget = STATES_IN_ALL;

  function isHopeless(start: State): boolean {
    const reached = new Map([[model.key(start), start]]);
    for (const [key, state] of reached) {
      if (winnable.get(key) === false) continue;
      if (winnable.has(key) || model.isWin(state)) return false;
      if (reached.size > STATES_PER_MOVE || budget-- <= 0) return false;
      for (const move of model.moves) {
        const next = model.after(state, move);
        if (next !== undefined) reached.set(model.key(next), next);
      }
    }
    for (const key of reached.keys()) winnable.set(key, false);
    return true;
  }

  let tempting = 0;
  let losing = 0;
  for (const turn of win) {
    const { from } = turn;
    for (const move of game.temptingMoves(turn)) {
      tempting++;
      if (game.isForgiving?.(from)) continue;
      const next = model.after(from, move);
      if (next === undefined || isHopeless(next)) losing++;
    }
  }
  return tempting === 0 ? 0 : losing / tempting;
}
