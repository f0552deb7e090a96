import { differingItem } from '../item-set.ts';
import type { Level } from '../level.ts';
import type { State } from '../state.ts';
import { relax, UNREACHABLE, type Distances, type Relaxed } from './relaxed.ts';

/**
 * A*'s heuristic: lower bounds on the moves that a win still takes, or `UNREACHABLE` and up.
 *
 * A cell's toll is the number of attacks on the way from it to a goal while every monster lives. A
 * way that passes dead monsters still pays the toll of the last of them. So the bounds need only one
 * figure about the dead: `toll`, the lowest toll of any of their cells.
 */
export class Bounds {
  readonly #level: Level;
  readonly #relaxed: Relaxed;

  constructor(level: Level) {
    this.#level = level;
    this.#relaxed = relax(level);
  }

  tollFrom(cell: number): number {
    const { walking, fighting } = this.#relaxed.fromCell;
    return walking[cell] === UNREACHABLE ? UNREACHABLE : fighting[cell]! - walking[cell]!;
  }

  from(cell: number, toll: number): number {
    return least(this.#relaxed.fromCell, cell, toll);
  }

  /** For wins that first take an item. */
  via(item: number, { x }: State, toll: number): number {
    return Math.abs(x - this.#columnOf(item)) + this.from(this.#level.items[item]!, toll);
  }

  /**
   * For wins from `state` that would not work from `rival`, which stands on the same cell. They
   * must come within reach of an item that is gone in only one of the two.
   */
  differingFrom(rival: State, { x, gone }: State, toll: number): number {
    const { itemBits } = this.#level;
    let turn = this.#columnOf(differingItem(gone, rival.gone, itemBits, 'highest')) + 1;
    if (turn >= x) {
      turn = this.#columnOf(differingItem(gone, rival.gone, itemBits, 'lowest')) - 1;
      if (turn <= x) return 0;
    }
    return Math.abs(x - turn) + least(this.#relaxed.fromColumn, turn, toll);
  }

  #columnOf(item: number): number {
    return Math.floor(this.#level.items[item]! / this.#level.height);
  }
}

function least({ walking, fighting }: Distances, index: number, toll: number): number {
  return Math.min(fighting[index]!, walking[index]! + toll);
}
