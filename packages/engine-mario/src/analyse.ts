import {
  analyseWith,
  type Analysis,
  type Budget,
  type Inspector,
  type Point,
} from '@tileturn/core';
import { grade } from './grade.ts';
import { positionOf, type Position } from './level.ts';
import { AIR, MONSTER } from './rules.ts';
import { pointOf } from './scene.ts';
import { countWins } from './solver/count.ts';
import { findLostCoins } from './solver/lost-coins.ts';
import { effortFor, solve } from './solver/solve.ts';
import { checkState, isDeath, step, terrain, type State } from './state.ts';

/** `reach` looks at no more states than this. */
const MOST_TO_REACH = 300_000;

export const inspector: Inspector<State, Position> = {
  countWins: (state, par, budget) => countWins(state, par, effortFor(budget)),
  area: ({ level }) => level.tiles.length,
  enemies: monstersOf,
  without,
  reach,
  pointOf: ({ level }, position) => pointOf(level, position),
  lostCoins: (state, budget) => (state.level.coins > 0 ? findLostCoins(state, budget) : undefined),
};

/** What the solver can say of a level, from here on. */
export function analyse(state: State, budget?: Budget): Analysis<Position> {
  return analyseWith({ solve, grade, inspector }, checkState(state), budget);
}

function monstersOf(state: State): Position[] {
  const { level } = state;
  return level.items
    .map((cell) => positionOf(level, cell))
    .filter(({ x, y }) => terrain.tileAt(state, x, y) === MONSTER);
}

/** The other items keep their numbers, so the state's sets of them stay right. */
function without(state: State, monsters: readonly number[]): State {
  const { level } = state;
  const [tiles, detail] = [level.tiles.slice(), level.detail.slice()];
  const positions = monstersOf(state);
  for (const monster of monsters) {
    const { x, y } = positions[monster]!;
    tiles[x * level.height + y] = AIR;
    detail[x * level.height + y] = 1;
  }
  return { ...state, level: { ...level, tiles, detail } };
}

/** Goes on from each cell once for each item that can be the latest taken, not for each set. */
function reach(start: State): Point[] {
  const { level } = start;
  const cellOf = ({ x, y }: Position): number => x * level.height + y;
  const cells = new Set([cellOf(start)]);
  const seen = new Set<string>();
  const queue = [{ state: start, latest: '' }];
  for (const { state, latest: before } of queue) {
    for (const move of queue.length < MOST_TO_REACH ? 'lra' : '') {
      const next = step(state, move);
      const latest = next.gone === state.gone ? before : `${cellOf(next)}${next.event}`;
      if (isDeath(next.event) || seen.size === seen.add(`${latest} ${cellOf(next)}`).size) continue;
      cells.add(cellOf(next));
      queue.push({ state: next, latest });
    }
  }
  return [...cells].map((cell) => pointOf(level, positionOf(level, cell)));
}
