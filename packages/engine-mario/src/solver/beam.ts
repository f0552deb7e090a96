import { scramble, type Effort } from '@tileturn/core';
import { withItem, type ItemSet } from '../item-set.ts';
import type { State } from '../state.ts';
import type { Graph } from './graph.ts';
import { conflictOf, type Spot } from './steps.ts';

/** What each coin that a win misses adds to its cost: more than any number of moves. */
export const MISSED_COIN = 2 ** 24;

/** A coin that is wanted and can be reached. */
export interface Target {
  readonly coin: number;
  /** By spot, a lower bound on the moves to take it. */
  readonly distance: Float64Array;
  /** A lower bound on the moves from there to a goal. */
  readonly onward: number;
}

/** A real win, and the targets that it misses. */
export interface Win {
  readonly moves: string;
  readonly missed: readonly number[];
}

interface Run {
  readonly node: number;
  readonly moves: string;
  readonly gone: ItemSet;
  readonly hash: number;
  readonly left: readonly Target[];
  /** Lower is more promising. */
  readonly rank: number;
}

/** What a run counts against the budget, where a node of a graph counts 1. */
const STATES_PER_RUN = 4;
/** In a rank, a coin that is still to be taken counts as this many moves. */
const MOVES_PER_COIN = 4;

/** `graph` tracks no item, so its nodes are `spots`. Leaves out coins that none of its wins takes. */
export function findTargets(
  graph: Graph,
  spots: readonly Spot[],
  coins: readonly number[],
  effort: Effort,
): Target[] {
  const takers = new Map(coins.map((coin) => [coin, new Map<number, number>()]));
  const spotOf = new Map<number, number>();
  spots.forEach(({ steps }, spot) => {
    for (const { takes, to } of steps) {
      if (!takers.has(takes) || graph.toWin[to] === Infinity) continue;
      takers.get(takes)!.set(spot, 1);
      spotOf.set(takes, to);
    }
  });
  if (!effort.spend(spotOf.size * graph.size)) return [];
  return [...spotOf].map(([coin, spot]) => ({
    coin,
    distance: graph.costsTo(takers.get(coin)!),
    onward: graph.toWin[spot]!,
  }));
}

/** What a beam search needs besides the graph that guides it. */
export interface BeamSetup {
  readonly from: State;
  readonly spots: readonly Spot[];
  readonly targets: readonly Target[];
  readonly effort: Effort;
}

/**
 * A good win that costs less than `limit`, if one turns up while only the `width` most promising
 * runs of each length are kept. It proves nothing.
 */
export function beamSearch(
  { from, spots, targets, effort }: BeamSetup,
  graph: Graph,
  width: number,
  limit: number,
): Win | undefined {
  const { first, target, step } = graph.edges;
  const { itemBits } = from.level;
  /** Hashes of positions. A collision can only lose a good win, which is harmless here. */
  const seen = new Set<number>();
  let best: Win | undefined;
  let runs: Run[] = [{ node: 0, moves: '', gone: from.gone, hash: 0, left: targets, rank: 0 }];
  for (let length = 1; runs.length > 0 && !effort.isSpent; length++) {
    const longer: Run[] = [];
    for (const run of runs) {
      for (let edge = first[run.node]!; edge < first[run.node + 1]!; edge++) {
        const node = target[edge]!;
        const next = graph.steps[step[edge]!]!;
        const toWin = graph.toWin[node]!;
        if (length + toWin >= limit) continue;
        if (conflictOf(next, run.gone, itemBits) !== undefined) continue;

        const { to, takes } = next;
        const hash = takes < 0 ? run.hash : run.hash ^ scramble(~takes);
        if (seen.size === seen.add((hash ^ to) & 0x3fffffff).size) continue;
        const gone = takes < 0 ? run.gone : withItem(run.gone, itemBits, takes);
        const left = takes < 0 ? run.left : run.left.filter(({ coin }) => coin !== takes);
        const moves = run.moves + next.move;
        const { bound, rank } = estimate(left, to, toWin);
        effort.spend(STATES_PER_RUN + (left.length >> 6));
        if (length + bound >= limit) continue;
        if (spots[to]!.isGoal) {
          limit = length + bound;
          best = { moves, missed: left.map(({ coin }) => coin) };
        } else longer.push({ node, moves, gone, hash, left, rank });
      }
    }
    runs = longer.sort((one, other) => one.rank - other.rank).slice(0, width);
  }
  return best;
}

/** `bound` is the least that a win from `spot` still costs. */
function estimate(
  left: readonly Target[],
  spot: number,
  toWin: number,
): { bound: number; rank: number } {
  const knownMisses = Math.floor(toWin / MISSED_COIN);
  let moves = toWin - knownMisses * MISSED_COIN;
  let farthest = 0;
  let nearest = MISSED_COIN;
  let lost = 0;
  for (const { distance, onward } of left) {
    const away = distance[spot]!;
    if (away === Infinity) lost++;
    else {
      if (away < nearest) nearest = away;
      if (away + onward > farthest) farthest = away + onward;
    }
  }
  // `moves` bounds the wins that miss `knownMisses` coins, and `farthest` those that miss `lost`.
  if (lost > knownMisses) moves = farthest;
  else if (lost === knownMisses) moves = Math.max(moves, farthest);
  const bound = Math.max(lost, knownMisses) * MISSED_COIN + moves;
  const rest = left.length - lost;
  return { bound, rank: bound + (rest === 0 ? 0 : rest * MOVES_PER_COIN + nearest / 2) };
}
