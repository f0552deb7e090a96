import { measure, surveyToPar, trapShare, winToFollow, type Grade } from '@tileturn/core';
import { modelOf, nearestGoalColumn } from './grade-model.ts';
import type { Level } from './level.ts';
import { attackSide, COIN, MONSTER } from './rules.ts';
import { solve } from './solver/solve.ts';
import { checkState, isDeath, step, terrain, type State } from './state.ts';

/** A level whose win with every coin takes more to find is measured without its coins. */
const MAX_SOLVE_STATES = 500_000;

/** How hard a level is. `solution` is any shortest win from `start`. */
export function grade(start: State, solution: string): Grade {
  const { level } = checkState(start);
  const plain = surveyToPar(modelOf(level, false), start, solution.length);
  const rich =
    level.coins > 0 ? solve(start, { allCoins: true, maxStates: MAX_SOLVE_STATES }) : undefined;
  const survey =
    rich?.result === 'solved' ? surveyToPar(modelOf(level, true), start, rich.moves.length) : plain;

  const win = winToFollow(plain, solve, solution);
  let heading = 0;
  const share = trapShare(plain.model, win, {
    temptingMoves({ from, move }) {
      const moves = temptingMoves(from, heading);
      if (move !== 'a') heading = move === 'l' ? -1 : 1;
      return moves;
    },
    isForgiving: ({ checkpoint }) => checkpoint !== undefined,
  });
  return { ...measure(survey), naiveWins: naiveWins(start), trapShare: share };
}

/** An attack, and a step straight on, toward the goal or to a coin, but never into a monster. */
function temptingMoves(state: State, heading: number): string {
  const toGoal = sideOfGoal(state.level, state.x);
  let moves = attackSide(terrain, state, state.x, state.y) === 0 ? '' : 'a';
  for (const side of [-1, 1]) {
    const tile = beside(state, side);
    const lures = side === heading || side === toGoal || tile === COIN;
    if (lures && tile !== MONSTER) moves += walkTo(side);
  }
  return moves;
}

/** Picks a side from where the goal is (0 for this column) and from the side last taken. */
type Steering = (toGoal: number, last: number) => number;

/** The ways to read "walk toward the goal". */
const STEERINGS: readonly Steering[] = [
  () => 1,
  () => -1,
  (toGoal) => toGoal || 1,
  (toGoal) => toGoal || -1,
  (toGoal, last) => toGoal || last,
];

/** Whether walking toward the goal wins, attacking all monsters in reach or just those ahead. */
export function naiveWins(start: State): boolean {
  return STEERINGS.some((steer) => wins(start, steer, true) || wins(start, steer, false));
}

function wins(state: State, steer: Steering, attacksBehind: boolean): boolean {
  /** The items that were gone at the last turn back in each cell: the same again is a loop. */
  const turnedAt = new Map<number, State['gone']>();
  for (let last = 1; state.event !== 'goal';) {
    const side = steer(sideOfGoal(state.level, state.x), last);
    if (side !== last) {
      const cell = state.x * state.level.height + state.y;
      if (turnedAt.get(cell) === state.gone) return false;
      turnedAt.set(cell, state.gone);
    }
    const attacks =
      beside(state, side) === MONSTER || (attacksBehind && beside(state, -side) === MONSTER);
    state = step(state, attacks ? 'a' : walkTo(side));
    if (state.event === 'blocked' || isDeath(state.event)) return false;
    last = side;
  }
  return true;
}

/** Where the nearest goal is: -1 for the left, 1 for the right, 0 for this column. */
function sideOfGoal(level: Level, x: number): number {
  return Math.sign(nearestGoalColumn(level, x) - x);
}

function beside(state: State, side: number): number | undefined {
  const x = state.x + side;
  return x >= 0 && x < state.level.width ? terrain.tileAt(state, x, state.y) : undefined;
}

function walkTo(side: number): string {
  return side < 0 ? 'l' : 'r';
}
