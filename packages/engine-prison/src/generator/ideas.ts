import { Survey, type Idea, type Turn } from '@tileturn/core';
import { tileAt } from '../map.ts';
import { guardMayEnter, offsetOf, type Position } from '../rules.ts';
import { guards, type State } from '../state.ts';
import { distance, drifts } from './design.ts';

/** How near a guard must be for a player to watch what it does. */
const NEAR = 7;

export function bumps({ to }: Turn<State>): boolean {
  return to.event === 'bumped';
}

/** The player walks just out of range of a guard that goes the same way ahead of it. */
function follows({ from, move, to }: Turn<State>): boolean {
  if (to.event !== 'moved') return false;
  const before = guards(from);
  const way = offsetOf(move);
  return guards(to).some((guard, index) => {
    const was = before[index]!;
    const isAlike = guard.row - was.row === way.row && guard.col - was.col === way.col;
    const isAhead = distance(was, to) < distance(was, from);
    return isAlike && isAhead && distance(guard, to) <= guard.range + 3;
  });
}

/** Where the guards stand who lose their step to another in a turn. */
export function blockedGuards({ from, to }: Turn<State>): Position[] {
  const { level } = from;
  const after = guards(to);
  return guards(from).filter((guard, index) => {
    const { moves } = level.patrols[index]!;
    if (moves === '' || distance(guard, after[index]!) > 0) return false;
    const way = offsetOf(moves[from.tick % moves.length]!);
    return guardMayEnter(tileAt(level, guard.row + way.row, guard.col + way.col));
  });
}

/** Two guards meet before the player has passed them. */
function seesGuardsMeet(survey: Survey<State>): boolean {
  const { estimate } = survey.model;
  return survey.firstWin().some((turn) =>
    blockedGuards(turn)
      .map(({ row, col }) => estimate({ ...turn.to, row, col }))
      .some((walk) => walk >= 0 && walk < estimate(turn.to)),
  );
}

/** A guard is met well away from where its first round took it. */
function meetsDrifter(survey: Survey<State>): boolean {
  const { patrols } = survey.start.level;
  const index = patrols.findIndex(drifts);
  const meets = ({ to }: Turn<State>): boolean => {
    const guard = guards(to)[index]!;
    const { moves } = patrols[index]!;
    return distance(guard, patrols[index]!) >= moves.length && distance(guard, to) <= NEAR;
  };
  return index >= 0 && survey.fewest(meets) > 0;
}

/** No amount of pacing to and fro does what a single bump does. */
function needsOddWait(survey: Survey<State>): boolean {
  if (survey.fewest(bumps) !== 1) return false;
  const { model, start, par } = survey;
  const after = (from: State, move: string): State | undefined => {
    const to = model.after(from, move);
    return to && !bumps({ from, move, to }) ? to : undefined;
  };
  return new Survey({ ...model, after }, start, 2 * par!, Infinity).par === undefined;
}

function retreats(survey: Survey<State>): boolean {
  const { estimate } = survey.model;
  return survey.fewest(({ from, to }) => estimate(to) > estimate(from)) >= 4;
}

function hasWalledInGuard({ model, start }: Survey<State>): boolean {
  return start.level.patrols.some(({ row, col }) => model.estimate({ ...start, row, col }) < 0);
}

export const THIN_WALLS: Idea<State> = {
  name: 'Thin walls',
  lesson: 'Walls stop your feet, but not their shots.',
  difficulties: [2, 3, 4],
  isNeeded: hasWalledInGuard,
};

export const DRIFT: Idea<State> = {
  name: 'Sleepwalker',
  lesson: 'A patrol that does not come full circle drifts away.',
  difficulties: [2, 3, 4, 5],
  isNeeded: meetsDrifter,
};

export const IDEAS: readonly Idea<State>[] = [
  {
    name: 'Biding time',
    lesson: 'You cannot stand still, but bumping a wall spends a turn.',
    difficulties: [1, 2, 3],
    isNeeded: (survey) => survey.fewest(bumps) >= 2,
  },
  {
    name: 'Giving ground',
    lesson: 'The way out leads away from the exit for a while.',
    difficulties: [2, 3, 4, 5],
    isNeeded: retreats,
  },
  {
    name: 'After you',
    lesson: 'Guards block each other, and a blocked guard loses its step.',
    difficulties: [3, 4, 5],
    weight: 2,
    isNeeded: seesGuardsMeet,
  },
  {
    name: 'In his footsteps',
    lesson: 'The safest place is often just behind a guard.',
    difficulties: [1, 2, 3, 4, 5],
    isNeeded: (survey) => survey.fewest(follows) >= 5,
  },
  {
    name: 'Out of step',
    lesson: 'Pacing to and fro takes two turns. Sometimes you need just one.',
    difficulties: [1, 2, 3, 4],
    isNeeded: needsOddWait,
  },
  THIN_WALLS,
  DRIFT,
];
