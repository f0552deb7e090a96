import type { Effort } from '@tileturn/core';
import { MOVES } from '../rules.ts';
import { isDeath, step, type State } from '../state.ts';
import { playBestWin } from './playthrough.ts';
import { Graph } from './graph.ts';
import { originsOf } from './origins.ts';
import { track } from './refine.ts';
import { findSpots } from './steps.ts';

/** How many strings of `par` moves win, where no shorter one does. Null if the budget ends first. */
export function countWins(state: State, par: number, effort: Effort): number | null {
  let count = 0;
  for (const { from, opening } of originsOf(state)) {
    // A fatal move returns to the checkpoint just as `n` does.
    const openings = opening
      ? MOVES.filter((move) => move === 'n' || isDeath(step(state, move).event)).length
      : 1;
    count += openings * countFrom(from, par - opening.length, effort);
  }
  return effort.isSpent ? null : count;
}

/** Tracks items until every path of `length` moves is a real win, and counts the paths. */
function countFrom(from: State, length: number, effort: Effort): number {
  const spots = findSpots(from, effort);
  if (!spots) return 0;
  let graph = Graph.of(spots);
  const tracked = new Set<number>();
  while (graph.lowerBound <= length && !effort.isSpent) {
    const item =
      graph.lowerBound < length
        ? playBestWin(graph, from).conflicts[0]
        : firstUntracked(graph, tracked);
    if (item === undefined) return countPaths(graph);
    tracked.add(item);
    graph = track(graph, item, 0, length + 1, effort);
  }
  return 0;
}

/** An untracked item that some cheapest win takes or needs gone, and so may be wrong about. */
function firstUntracked(graph: Graph, tracked: ReadonlySet<number>): number | undefined {
  const costs = graph.costsThrough();
  return graph.steps
    .filter((_, index) => costs[index] === graph.lowerBound)
    .flatMap(({ gone, takes }) => [...gone, takes])
    .find((item) => item >= 0 && !tracked.has(item));
}

function countPaths(graph: Graph): number {
  let ways = new Map([[0, 1]]);
  for (let move = 0; move < graph.lowerBound; move++) {
    const next = new Map<number, number>();
    for (const [node, count] of ways) {
      for (const { to } of graph.bestExits(node)) next.set(to, (next.get(to) ?? 0) + count);
    }
    ways = next;
  }
  return [...ways.values()].reduce((sum, count) => sum + count, 0);
}
