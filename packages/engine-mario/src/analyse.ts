import {
  analyseWith,
  prove,
  type Analysis,
  type Budget,
  type Inspector,
  type Point,
  type Proved,
} from '@tileturn/core';
import { grade } from './grade.ts';
import { hasItem, itemsOf } from './item-set.ts';
import { positionOf, type Position } from './level.ts';
import { AIR, MONSTER } from './rules.ts';
import { pointOf } from './scene.ts';
import { countWins } from './solver/count.ts';
import { coinsOf, effortFor, solve, solveFor } from './solver/solve.ts';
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

/** The coins on the board that are proved to be in no win from here. */
export function lostCoins(state: State): Point[] {
  return findLostCoins(checkState(state), {}).found.map((at) => pointOf(state.level, at));
}

function findLostCoins(state: State, budget: Budget): Proved<Position> {
  const { level } = state;
  const isHopeless = solve(state, budget).result === 'unsolvable';
  /** A win that was found for one coin answers for all that it holds. */
  const held = new Set<number>();
  const coins = coinsOf(level).filter((coin) => !hasItem(state.gone, level.itemBits, coin));
  const { found, undecided } = prove(coins, level.tiles.length, (coin) => {
    if (isHopeless || held.has(coin)) return isHopeless;
    const solution = solveFor(state, [coin], effortFor(budget));
    if (solution.result === 'unsolvable') return true;
    const moves = solution.result === 'solved' ? solution.moves : solution.best;
    if (moves === undefined) return undefined;
    for (const item of itemsOf([...moves].reduce(step, state).gone, level.itemBits)) held.add(item);
    return false;
  });
  return { found: found.map((coin) => positionOf(level, level.items[coin]!)), undecided };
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
