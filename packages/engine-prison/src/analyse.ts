import { analyseWith, type Analysis, type Inspector, type SolveOptions } from '@tileturn/core';
import { grade } from './grade.ts';
import { makeLevel } from './level.ts';
import type { Position } from './rules.ts';
import { effortFor } from './solver/budget.ts';
import { countWins } from './solver/count-wins.ts';
import { reach } from './solver/reach.ts';
import { solve } from './solver/solve.ts';
import { checkState, type State } from './state.ts';

export const inspector: Inspector<State, Position> = {
  countWins: (state, par, budget) => countWins(state, par, effortFor(budget)),
  area: ({ level }) => level.width * level.height,
  enemies: ({ level, tick }) =>
    level.patrols.map((_, guard) => level.timeline.positionOf(tick, guard)),
  without,
  reach: (state) => reach(state).map((position) => inspector.pointOf(state, position)),
  pointOf: (_, { row, col }) => ({ x: col, y: row }),
};

/** Par, difficulty, the number of shortest wins and the guards that change nothing, from here. */
export function analyse(
  state: State,
  budget?: Pick<SolveOptions, 'maxStates'>,
): Analysis<Position> {
  return analyseWith({ solve, grade, inspector }, checkState(state), budget);
}

/** A new level that starts now, since the guards that stay may be blocked less from here on. */
function without(state: State, guards: readonly number[]): State {
  const { level, tick, row, col } = state;
  const patrols = level.patrols.flatMap(({ range, moves }, guard) => {
    if (guards.includes(guard)) return [];
    const phase = tick % (moves.length || 1);
    const post = level.timeline.positionOf(tick, guard);
    return [{ ...post, range, moves: moves.slice(phase) + moves.slice(0, phase) }];
  });
  return { ...state, level: makeLevel(level, { row, col }, level.exit, patrols), tick: 0 };
}
