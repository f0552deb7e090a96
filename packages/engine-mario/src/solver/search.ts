import { BucketQueue, scramble, type Solution } from '@tileturn/core';
import { hasItem, sameItems } from '../item-set.ts';
import { MONSTER } from '../rules.ts';
import { isDeath, status, step, type State } from '../state.ts';
import { distancesIn, UNREACHABLE } from './relaxed.ts';

interface Node {
  readonly state: State;
  readonly parent: Node | undefined;
  readonly move: string;
  /** Moves so far; -1 once a shorter way to the same position is known. */
  cost: number;
  /** A hash of the items that are gone. */
  readonly goneHash: number;
  /** See `estimateFrom`. */
  readonly toll: number;
  /** The leftmost and rightmost of the wanted items that are still there. */
  readonly first: number;
  readonly last: number;
  /** An earlier node with the same hash. */
  twin: Node | undefined;
}

/**
 * A* for a shortest win that takes every `wanted` item (item numbers, rising).
 *
 * A position is the player's cell and the items that are gone. The saved checkpoint is no part of
 * it: one reached during the search leads back to a position already passed, so `n` and dying can
 * only help as the first move.
 */
export function search(from: State, wanted: readonly number[], maxStates: number): Solution {
  const { level } = from;
  const { height, items, itemBits, detail } = level;
  const { walking, fighting } = distancesIn(level);
  if (wanted.some((item) => walking[items[item]!] === UNREACHABLE)) return { result: 'unsolvable' };

  const open = new BucketQueue<Node>();
  const seen = new Map<number, Node>();
  let states = 0;

  /** How many attacks the way from a cell needs while every monster lives. */
  function tollFrom(cell: number): number {
    return walking[cell] === UNREACHABLE ? UNREACHABLE : fighting[cell]! - walking[cell]!;
  }

  /**
   * A way that meets no dead monster's cell pays in full. Any other pays in full from the last such
   * cell on, so no way pays less than the lowest toll from a dead monster.
   */
  function estimateFrom(cell: number, lowestToll: number): number {
    return Math.min(fighting[cell]!, walking[cell]! + lowestToll);
  }

  function estimateVia(item: number, { state, toll }: Node): number {
    const cell = items[item]!;
    return Math.abs(state.x - Math.floor(cell / height)) + estimateFrom(cell, toll);
  }

  function estimate(node: Node): number {
    const { state, first, last } = node;
    const direct = estimateFrom(state.x * height + state.y, node.toll);
    if (first > last) return direct;
    return Math.max(direct, estimateVia(wanted[first]!, node), estimateVia(wanted[last]!, node));
  }

  /** Queues a position, unless it is hopeless or already queued at no greater cost. */
  function reach(state: State, parent: Node | undefined, move: string): void {
    const cell = state.x * height + state.y;
    if (walking[cell] === UNREACHABLE) return;
    const cost = parent ? parent.cost + 1 : 0;
    const base = move === 'n' ? undefined : parent;
    let goneHash = base?.goneHash ?? 0;
    let toll = base?.toll ?? UNREACHABLE;
    let first = base?.first ?? 0;
    let last = base?.last ?? wanted.length - 1;

    if (state.gone !== base?.state.gone) {
      const side = state.event === 'attacked-left' ? -1 : state.event === 'attacked-right' ? 1 : 0;
      const isGone = (item: number): boolean => hasItem(state.gone, itemBits, item);
      const newlyGone = base ? [cell + side * height] : items.filter((at) => isGone(detail[at]!));
      for (const at of newlyGone) {
        goneHash ^= scramble(~at);
        if (level.tiles[at] === MONSTER) toll = Math.min(toll, tollFrom(at));
      }
      while (first <= last && isGone(wanted[first]!)) first++;
      while (first <= last && isGone(wanted[last]!)) last--;
    }
    if (state.event === 'goal' && first <= last) return;

    // Thirty bits keep the key a small integer, which a Map stores without boxing.
    const hash = (goneHash ^ cell) & 0x3fffffff;
    const twin = seen.get(hash);
    for (let other = twin; other; other = other.twin) {
      const { x, y, gone } = other.state;
      if (other.cost < 0 || x !== state.x || y !== state.y || !sameItems(gone, state.gone))
        continue;
      if (other.cost <= cost) return;
      other.cost = -1;
    }
    const node = { state, parent, move, cost, goneHash, toll, first, last, twin };
    seen.set(hash, node);
    open.add(node, cost + estimate(node));
    states++;
  }

  if (status(from) === 'lost') return { result: 'unsolvable' };
  reach(from, undefined, '');
  if (from.checkpoint && status(from) === 'playing') {
    const root = { state: from, parent: undefined, move: '', cost: 0 } as Node;
    reach(step(from, 'n'), root, 'n');
  }

  for (let node; (node = open.take());) {
    if (node.cost < 0) continue;
    if (node.state.event === 'goal') return { result: 'solved', moves: movesTo(node) };
    if (states > maxStates) return { result: 'gave-up' };
    for (const move of ['a', 'l', 'r']) {
      const next = step(node.state, move);
      const wasted = next.event === 'blocked' || next.event === 'nothing-to-attack';
      if (!wasted && !isDeath(next.event)) reach(next, node, move);
    }
  }
  return { result: 'unsolvable' };
}

function movesTo(end: Node): string {
  const moves: string[] = [];
  for (let node: Node | undefined = end; node; node = node.parent) moves.push(node.move);
  return moves.reverse().join('');
}
