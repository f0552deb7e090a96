// The search for levels with too many positions for A*. It solves a game in which no item is
// tracked, plays that game's best win for real, and tracks one more item that the win missed or was
// wrong about, until the win is real. Most items never need tracking, and a real win from the beam
// search cuts away all that cannot beat it.

import type { Effort, Solution } from '@tileturn/core';
import { hasItem } from '../item-set.ts';
import type { State } from '../state.ts';
import { attemptWin, type Attempt } from './attempt.ts';
import { beamSearch, findTargets, MISSED_COIN, type Course } from './beam.ts';
import { Graph } from './graph.ts';
import { originsOf } from './origins.ts';
import { findPlaces } from './steps.ts';

/** The coins that a win is to hold: all of them, or as many as can be. */
export interface Wanted {
  readonly coins: readonly number[];
  readonly needsAll: boolean;
}

/** The best real win so far. Without `moves`, what a win must cost less than. */
interface Best {
  readonly moves?: string;
  readonly cost: number;
}

/** The beam search runs again when the graph has grown this much, one run wider for so many nodes. */
const BEAM = { growth: 3, leastWidth: 4, nodesPerRun: 200 };
/** While graphs are small, several items are tried, up to this many nodes in all. */
const TRIAL_NODES = 20_000;

export function refine(state: State, wanted: Wanted, effort: Effort): Solution {
  let best: Best = { cost: wanted.needsAll ? MISSED_COIN : Infinity };
  for (const { from, opening } of originsOf(state)) {
    best = improve(from, opening, wanted, best, effort);
  }
  const { moves } = best;
  if (effort.isSpent) return { result: 'gave-up', ...(moves !== undefined && { best: moves }) };
  return moves === undefined ? { result: 'unsolvable' } : { result: 'solved', moves };
}

/** The best of `best` and the wins by way of `from`, unless the budget ends first. */
function improve(from: State, opening: string, wanted: Wanted, best: Best, effort: Effort): Best {
  const { itemBits } = from.level;
  const places = findPlaces(from, effort);
  if (!places) return best;
  const coins = wanted.coins.filter((coin) => !hasItem(from.gone, itemBits, coin));
  let graph = Graph.of(places);
  const targets = findTargets(graph, places, coins, effort);
  const course: Course = { from, places, targets, effort };
  const untracked = new Set(targets.map(({ coin }) => coin));
  /** What every win from here costs besides its path. */
  const extra = opening.length + (coins.length - targets.length) * MISSED_COIN;
  const limit = (): number => best.cost - extra;
  /** Whether it is not yet known how many coins a win can hold, or whether there is any. */
  const isUnsettled = (): boolean => limit() - graph.lowerBound > MISSED_COIN / 2;

  let nextBeam = 0;
  /** The coins that the beam search's latest win missed. */
  let elusive: readonly number[] = [];
  while (graph.lowerBound < limit() && !effort.isSpent) {
    const attempt = attemptWin(graph, from);
    const missed = [...untracked].filter((coin) => !hasItem(attempt.gone, itemBits, coin));
    if (attempt.conflicts.length === 0 && missed.length === 0) {
      return { moves: opening + attempt.moves, cost: extra + graph.lowerBound };
    }

    // Until the coins are settled nothing can be cut away, so first track what stands in the way.
    const suspects = (): readonly number[] =>
      attempt.serious.length > 0 ? attempt.serious : elusive.filter((coin) => untracked.has(coin));
    if (graph.size > nextBeam || (isUnsettled() && suspects().length === 0)) {
      nextBeam = graph.size * BEAM.growth;
      const width = BEAM.leastWidth + Math.ceil(graph.size / BEAM.nodesPerRun);
      const win = beamSearch(course, graph, width, isUnsettled() ? Infinity : limit());
      const cost = win ? extra + win.moves.length + win.missed.length * MISSED_COIN : Infinity;
      if (win) elusive = win.missed;
      if (cost < best.cost) best = { moves: opening + win!.moves, cost };
    }
    const urgent = isUnsettled() ? suspects() : [];
    const items = urgent.length > 0 ? urgent : usualSuspects(graph, attempt, missed);

    const trials = items.slice(0, Math.max(1, TRIAL_NODES / graph.size)).map((item) => ({
      item,
      graph: track(graph, item, untracked.has(item) ? MISSED_COIN : 0, limit(), effort),
    }));
    const chosen = trials.reduce((one, other) =>
      other.graph.lowerBound > one.graph.lowerBound ? other : one,
    );
    graph = chosen.graph;
    untracked.delete(chosen.item);
  }
  return best;
}

/** The missed coin that takes the longest detour, and the items that the attempt was wrong about. */
function usualSuspects(graph: Graph, attempt: Attempt, missed: readonly number[]): number[] {
  if (missed.length === 0) return [...attempt.conflicts];
  const costWith = new Map(missed.map((coin) => [coin, Infinity]));
  graph.costsThrough().forEach((cost, step) => {
    const { takes } = graph.steps[step]!;
    if (cost < (costWith.get(takes) ?? 0)) costWith.set(takes, cost);
  });
  const [dearest] = [...costWith].reduce((one, other) => (other[1] > one[1] ? other : one));
  return [dearest, ...attempt.conflicts];
}

/** Memory follows the largest graph, so one that is too large for the budget ends it at once. */
export function track(
  graph: Graph,
  item: number,
  penalty: number,
  limit: number,
  effort: Effort,
): Graph {
  if (graph.size > Math.max(100_000, effort.maxStates / 20)) {
    effort.spend(Infinity);
    return graph;
  }
  const tracked = graph.tracking(item, penalty, limit);
  effort.spend(tracked.size + graph.steps.length / 4);
  return tracked;
}
