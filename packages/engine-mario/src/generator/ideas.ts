import type { Idea, Survey, Turn } from '@tileturn/core';
import { AIR, COIN, GOAL, MONSTER, WALL } from '../rules.ts';
import { terrain, type State } from '../state.ts';
import type { Kind } from './design.ts';

const tileAt = terrain.tileAt;

const needs =
  (counts: (turn: Turn<State>) => boolean, times = 1) =>
  (survey: Survey<State>): boolean =>
    survey.fewest(counts) >= times;

/** A move from the top of a tile that would end lower without it. */
const stepsFrom =
  (tile: number) =>
  (turn: Turn<State>): boolean =>
    footholdOf(turn) !== undefined && tileAt(turn.from, turn.from.x, turn.from.y - 1) === tile;

/** The cell of the monster, coin or goal that a move needs to keep or gain height. */
export function footholdOf({ from, move, to }: Turn<State>): number | undefined {
  const isOnItem = tileAt(from, from.x, from.y - 1) !== WALL;
  // A wall that goes on down is climbed from the floor as well.
  const isHelped =
    to.y === from.y
      ? tileAt(from, to.x, to.y) !== AIR || tileAt(from, to.x, to.y - 2) === AIR
      : climbsPost({ from, move, to });
  return move !== 'a' && isOnItem && isHelped ? from.x * from.level.height + from.y - 1 : undefined;
}

function climbs({ from, to }: Turn<State>): boolean {
  return to.y > from.y;
}

/** A climb that starts from a wall with air under it. */
export function climbsPost(turn: Turn<State>): boolean {
  return climbs(turn) && tileAt(turn.to, turn.to.x, turn.from.y - 1) !== WALL;
}

function attacksBetweenTwo({ from, move }: Turn<State>): boolean {
  return move === 'a' && [-1, 1].every((side) => tileAt(from, from.x + side, from.y) === MONSTER);
}

/** Some monster is stood on, and later attacked. */
function killsAFloor(survey: Survey<State>): boolean {
  const { level } = survey.start;
  return level.items.some((cell) => {
    const isThere = (x: number, y: number): boolean => x * level.height + y === cell;
    return (
      level.tiles[cell] === MONSTER &&
      needs((turn) => footholdOf(turn) === cell)(survey) &&
      needs(({ to }) => isThere(to.x + (ATTACKS[to.event] ?? NaN), to.y))(survey)
    );
  });
}

const ATTACKS: Partial<Record<State['event'], number>> = {
  'attacked-left': -1,
  'attacked-right': 1,
};

/** The goal's near side is shut, and the win comes in from the far one. */
function entersFromBehind({ from, to }: Turn<State>): boolean {
  const side = Math.sign(to.x - to.level.start.x);
  return (
    to.event === 'goal' && from.x - to.x === side && tileAt(to, to.x - side, to.y - 1) !== WALL
  );
}

/** A search for an idea with a `foothold` starts from sketches that have one. */
export const IDEAS: readonly (Idea<State> & { readonly foothold?: Kind })[] = [
  {
    name: 'Over the hills',
    lesson: 'Walk into a wall, however tall, and you climb it.',
    difficulties: [1],
    isNeeded: needs(climbs, 2),
  },
  {
    name: 'Overhang',
    lesson: 'You climb only a wall that is level with you, so step up first.',
    difficulties: [1, 2],
    isNeeded: needs(climbsPost),
  },
  {
    name: 'A monster to stand on',
    lesson: 'A monster makes a good step, for as long as you let it live.',
    difficulties: [1, 2, 3, 4, 5],
    isNeeded: needs(stepsFrom(MONSTER)),
  },
  {
    name: 'A coin to stand on',
    lesson: 'A coin is a step until you take it.',
    difficulties: [2, 3, 4, 5],
    foothold: 'coin',
    isNeeded: needs(stepsFrom(COIN)),
  },
  {
    name: 'Back door',
    lesson: 'The way into the goal is from its far side.',
    difficulties: [2, 3, 4],
    isNeeded: needs(entersFromBehind),
  },
  {
    name: 'Over the goal',
    lesson: 'The goal is a floor too, until you step into it.',
    difficulties: [3, 4, 5],
    foothold: 'goal',
    isNeeded: needs(stepsFrom(GOAL)),
  },
  {
    name: 'Step first, strike later',
    lesson: 'One monster has to go, but not before you have stood on it.',
    difficulties: [3, 4, 5],
    isNeeded: killsAFloor,
  },
  {
    name: 'Left hand first',
    lesson: 'Between two monsters, an attack hits the one on the left.',
    difficulties: [3, 4, 5],
    isNeeded: (survey) => needs(attacksBetweenTwo)(survey) && needs(stepsFrom(MONSTER))(survey),
  },
];
