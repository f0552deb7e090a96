import { BucketQueue, scramble, type Solution, type Effort } from '@tileturn/core';
import { differingItem, hasItem, itemsOf } from '../item-set.ts';
import { MONSTER } from '../rules.ts';
import { isDeath, step, type State } from '../state.ts';
import { Bounds } from './bounds.ts';
import { originsOf } from './origins.ts';
import { UNREACHABLE } from './relaxed.ts';

/** See `originsOf` for why `n` is left out. */
const FORWARD_MOVES = ['a', 'l', 'r'];

/** What the search needs to know of the items that are gone. */
interface Summary {
  readonly hash: number;
  /** See `Bounds`. */
  readonly toll: number;
  /** The leftmost and rightmost of the wanted items that are still there. */
  readonly first: number;
  readonly last: number;
}

interface Node {
  readonly state: State;
  readonly summary: Summary;
  readonly parent: Node | undefined;
  /** Empty for the state that the search starts from. */
  readonly move: string;
  readonly cost: number;
  /** The node before it with the same hash. */
  readonly collision: Node | undefined;
  /** A shorter way to the same position has been found since. */
  isStale: boolean;
}

/**
 * A* for a shortest win that takes every `wanted` item (item numbers, rising).
 *
 * A position is the player's cell and the items that are gone.
 */
export function aStar(
  from: State,
  wanted: readonly number[],
  maxStates: number,
  effort: Effort,
): Solution {
  const { level } = from;
  const { height, tiles, items, itemBits } = level;
  const bounds = new Bounds(level);
  if (wanted.some((item) => bounds.from(items[item]!, 0) >= UNREACHABLE)) {
    return { result: 'unsolvable' };
  }

  const open = new BucketQueue<Node>();
  const seen = new Map<number, Node>();
  /** By cell, and by score if coins count: the first node to get there by the fewest moves. */
  const firstAt = new Map<number, Node>();
  let states = 0;

  function summarise({ gone }: State, newlyGone: readonly number[], before: Summary): Summary {
    let { hash, toll, first, last } = before;
    for (const cell of newlyGone) {
      hash ^= scramble(~cell);
      if (tiles[cell] === MONSTER) toll = Math.min(toll, bounds.tollFrom(cell));
    }
    while (first <= last && hasItem(gone, itemBits, wanted[first]!)) first++;
    while (first <= last && hasItem(gone, itemBits, wanted[last]!)) last--;
    return { hash, toll, first, last };
  }

  function summariseAfresh(state: State): Summary {
    const gone = itemsOf(state.gone, itemBits).map((item) => items[item]!);
    return summarise(state, gone, {
      hash: 0,
      toll: UNREACHABLE,
      first: 0,
      last: wanted.length - 1,
    });
  }

  /** Queues a position, unless it is hopeless or already queued at no greater cost. */
  function reach(state: State, summary: Summary, parent: Node | undefined, move: string): void {
    const cell = state.x * height + state.y;
    const { toll, first, last } = summary;
    let left = bounds.from(cell, toll);
    if (first <= last) {
      if (state.event === 'goal') return;
      left = Math.max(
        left,
        bounds.via(wanted[first]!, state, toll),
        bounds.via(wanted[last]!, state, toll),
      );
    }
    if (left >= UNREACHABLE) return;

    const cost = (parent?.cost ?? 0) + move.length;
    // Thirty bits keep the key a small integer, which a Map stores without boxing.
    const hash = (summary.hash ^ cell) & 0x3fffffff;
    const collision = seen.get(hash);
    for (let other = collision; other; other = other.collision) {
      if (other.isStale || !samePosition(other.state, state)) continue;
      if (other.cost <= cost) return;
      other.isStale = true;
    }

    // Dominance: a later node on a cell matters only for wins that the first cannot copy. Without
    // this, old choices, such as which idle monsters were spared, multiply the positions.
    const node = { state, summary, parent, move, cost, collision, isStale: false };
    const where = wanted.length > 0 ? cell + state.score * tiles.length : cell;
    const rival = firstAt.get(where);
    if (!rival || cost < rival.cost) firstAt.set(where, node);
    else left = Math.max(left, bounds.differingFrom(rival.state, state, toll));
    if (left >= UNREACHABLE) return;

    seen.set(hash, node);
    open.add(node, cost + left);
    states++;
    effort.spend(1);
  }

  for (const { from: origin, opening } of originsOf(from)) {
    reach(origin, summariseAfresh(origin), undefined, opening);
  }

  for (let node; (node = open.take());) {
    const { state, summary, parent, isStale } = node;
    if (isStale) continue;
    if (state.event === 'goal') return { result: 'solved', moves: movesTo(node) };
    if (states > maxStates || effort.isSpent) return { result: 'gave-up' };
    for (const move of FORWARD_MOVES) {
      const next = step(state, move);
      const { x, y, event, gone } = next;
      if (event === 'blocked' || event === 'nothing-to-attack' || isDeath(event)) continue;
      // Half of all moves return to the parent, and this test is quicker than a look-up.
      if (parent && samePosition(parent.state, next)) continue;
      const side = event === 'attacked-left' ? -1 : event === 'attacked-right' ? 1 : 0;
      const after =
        gone === state.gone ? summary : summarise(next, [(x + side) * height + y], summary);
      reach(next, after, node, move);
    }
  }
  return { result: 'unsolvable' };
}

function samePosition(one: State, { x, y, gone, level }: State): boolean {
  return one.x === x && one.y === y && differingItem(one.gone, gone, level.itemBits, 'highest') < 0;
}

function movesTo(end: Node): string {
  let moves = '';
  for (let node: Node | undefined = end; node; node = node.parent) moves = node.move + moves;
  return moves;
}
