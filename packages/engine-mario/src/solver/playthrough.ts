import { hasItem, withItem, type ItemSet } from '../item-set.ts';
import type { State } from '../state.ts';
import type { Graph } from './graph.ts';
import { conflictOf } from './steps.ts';

/** What comes of playing a graph's cheapest win in the real game. */
export interface Playthrough {
  readonly moves: string;
  /** The items that it took to be there and are gone, or the reverse. With none, it is a real win. */
  readonly conflicts: readonly number[];
  /** Those of `conflicts` that an extra attack would not fix. */
  readonly serious: readonly number[];
  /** The items that are gone at its end. */
  readonly gone: ItemSet;
}

/** `graph` starts at `from`, and has a win. */
export function playBestWin(graph: Graph, from: State): Playthrough {
  const { itemBits } = from.level;
  const conflicts = new Set<number>();
  const serious = new Set<number>();
  let { gone } = from;
  let moves = '';
  for (let node = 0, exits; (exits = graph.bestExits(node)).length > 0;) {
    const { step, to } =
      exits.find((exit) => conflictOf(exit.step, gone, itemBits) === undefined) ?? exits[0]!;
    const item = conflictOf(step, gone, itemBits);
    if (item !== undefined) {
      conflicts.add(item);
      const canAttack =
        !hasItem(gone, itemBits, item) &&
        graph.exits(node).some((exit) => exit.step.move === 'a' && exit.step.takes === item);
      if (canAttack) gone = withItem(gone, itemBits, item);
      else serious.add(item);
    }
    if (step.takes >= 0) gone = withItem(gone, itemBits, step.takes);
    moves += step.move;
    node = to;
  }
  return { moves, conflicts: [...conflicts], serious: [...serious], gone };
}
