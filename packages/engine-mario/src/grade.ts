import { trapShare, type Grade } from '@tileturn/core';
import type { Level } from './level.ts';
import { attackSide, COIN, MONSTER } from './rules.ts';
import { solve } from './solver/solve.ts';
import { isDeath, status, step, terrain, type State } from './state.ts';

/** What is measured along a shortest win. */
interface Measures {
  readonly par: number;
  readonly turnsBack: number;
  readonly trapShare: number;
}

/** The least that each difficulty takes, from 1 up. From 2 up, the naive player must also fail. */
const BANDS: readonly Measures[] = [
  { par: 0, turnsBack: 0, trapShare: 0 },
  { par: 18, turnsBack: 1, trapShare: 0 },
  { par: 26, turnsBack: 2, trapShare: 0.05 },
  { par: 34, turnsBack: 3, trapShare: 0.065 },
  { par: 42, turnsBack: 4, trapShare: 0.08 },
];

/** A tempting move counts as safe unless this many states prove that it loses. */
const STATES_PER_TRAP = 3000;
/** Past this, only evenly spaced turns of a solution are searched for traps. */
const STATES_IN_ALL = 300_000;

/** How hard a level is. `solution` is what `solve` found from `start`. */
export function grade(start: State, solution: string): Grade {
  const naive = naiveWins(start);
  const share = sampledTrapShare(start, solution);
  const turns = turnsBack(solution);
  const reached = BANDS.filter(
    (band) => solution.length >= band.par && turns >= band.turnsBack && share >= band.trapShare,
  );
  return { difficulty: naive ? 1 : reached.length, naiveWins: naive, trapShare: share };
}

function turnsBack(moves: string): number {
  return Math.max(0, (moves.replace(/[^lr]/g, '').match(/l+|r+/g)?.length ?? 0) - 1);
}

function sampledTrapShare(start: State, solution: string): number {
  // A search also begins with a look at every item.
  const statesPerSearch = STATES_PER_TRAP + start.level.items.length / 10;
  const stride = Math.ceil((solution.length * statesPerSearch) / STATES_IN_ALL);
  let turn = 0;
  let heading = 0;
  function tempting(state: State): string {
    const moves = turn % stride === 0 ? temptingMoves(state, heading) : '';
    const right = solution[turn++];
    if (right !== 'a') heading = right === 'l' ? -1 : 1;
    return moves;
  }
  return trapShare(
    {
      step,
      status,
      solve: (state) => solve(state, { maxStates: STATES_PER_TRAP }),
      temptingMoves: tempting,
    },
    start,
    solution,
  );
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
function naiveWins(start: State): boolean {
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
function sideOfGoal({ goals }: Level, x: number): number {
  let low = 0;
  for (let high = goals.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (goals[middle]!.x + goals[middle + 1]!.x <= 2 * x) low = middle + 1;
    else high = middle;
  }
  return Math.sign((goals[low]?.x ?? x) - x);
}

function beside(state: State, side: number): number | undefined {
  const x = state.x + side;
  return x >= 0 && x < state.level.width ? terrain.tileAt(state, x, state.y) : undefined;
}

function walkTo(side: number): string {
  return side < 0 ? 'l' : 'r';
}
