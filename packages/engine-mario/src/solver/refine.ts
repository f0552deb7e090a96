// Counterexample-guided abstraction refinement, for levels with too many positions for A*.
//
// It starts from an easier game (a `Graph`) in which each item is there or gone, whichever suits,
// and plays that game's best win by the real rules. If the win misses a coin or is wrong about an
// item, the easier game is made to track that item, and so on until its best win is real. Most
// items never need tracking. A beam search supplies real wins, whose length prunes the graph.

import type { Effort, Solution } from '@tileturn/core';
import { hasItem } from '../item-set.ts';
import type { State } from '../state.ts';
import { playBestWin, type Playthrough } from './playthrough.ts';
import { beamSearch, findTargets, MISSED_COIN, type BeamSetup } from './beam.ts';
import { Graph } from './graph.ts';
import { originsOf } from './origins.ts';
import { findSpots } from './steps.ts';

/** The coins that a win is to hold: all of them, or as many as can be. */
export interface Wanted {
  readonly coins: readonly number[];
  readonly needsAll: boolean;
}

/** The best real win so far. Before there is one, `cost` is the limit that a win must beat. */
interface Best {
  readonly moves?: string;
  readonly cost: number;
}

/** The beam search runs again when the graph is `growth` times larger, and widens with the graph. */
const BEAM = { growth: 3, leastWidth: 4, nodesPerRun: 200 };
/** Several items are tried and the best is tracked, while their graphs fit in this many nodes. */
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
  const spots = findSpots(from, effort);
  if (!spots) return best;
  const coins = wanted.coins.filter((coin) => !hasItem(from.gone, itemBits, coin));
  let graph = Graph.of(spots);
  const targets = findTargets(graph, spots, coins, effort);
  const setup: BeamSetup = { from, spots, targets, effort };
  const untracked = new Set(targets.map(({ coin }) => coin));
  /** What every win from here costs besides its moves: the opening, and the coins out of reach. */
  const extra = opening.length + (coins.length - targets.length) * MISSED_COIN;
  const limit = (): number => best.cost - extra;
  /** Whether it is not yet known how many coins a win can hold, or whether there is any. */
  const isCoinCountOpen = (): boolean => limit() - graph.lowerBound > MISSED_COIN / 2;

  let nextBeam = 0;
  /** The coins that the beam search's latest win missed. */
  let missedByBeam: readonly number[] = [];
  while (graph.lowerBound < limit() && !effort.isSpent) {
    const played = playBestWin(graph, from);
    const missed = [...untracked].filter((coin) => !hasItem(played.gone, itemBits, coin));
    if (played.conflicts.length === 0 && missed.length === 0) {
      return { moves: opening + played.moves, cost: extra + graph.lowerBound };
    }

    // Nothing can be pruned until the number of coins is known, so first track what blocks them.
    const blockers = (): readonly number[] =>
      played.serious.length > 0
        ? played.serious
        : missedByBeam.filter((coin) => untracked.has(coin));
    if (graph.size > nextBeam || (isCoinCountOpen() && blockers().length === 0)) {
      nextBeam = graph.size * BEAM.growth;
      const width = BEAM.leastWidth + Math.ceil(graph.size / BEAM.nodesPerRun);
      const win = beamSearch(setup, graph, width, isCoinCountOpen() ? Infinity : limit());
      const cost = win ? extra + win.moves.length + win.missed.length * MISSED_COIN : Infinity;
      if (win) missedByBeam = win.missed;
      if (cost < best.cost) best = { moves: opening + win!.moves, cost };
    }
    const urgent = isCoinCountOpen() ? blockers() : [];
    const items = urgent.length > 0 ? urgent : itemsToTrack(graph, played, missed);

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

/** The missed coin that takes the longest detour, and the items that the playthrough was wrong about. */
function itemsToTrack(graph: Graph, played: Playthrough, missed: readonly number[]): number[] {
  if (missed.length === 0) return [...played.conflicts];
  const costWith = new Map(missed.map((coin) => [coin, Infinity]));
  graph.costsThrough().forEach((cost, step) => {
    const { takes } = graph.steps[step]!;
    if (cost < (costWith.get(takes) ?? 0)) costWith.set(takes, cost);
  });
  const [costliest] = [...costWith].reduce((one, other) => (other[1] > one[1] ? other : one));
  return [costliest, ...played.conflicts];
}

/** The graph that also tracks an item. One that would take too much memory ends the budget at once. */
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
