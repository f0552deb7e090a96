// Every move that a run can make, and which items must be there or gone for it to end as it does.

import type { Effort } from '@tileturn/core';
import { hasItem, type ItemSet } from '../item-set.ts';
import {
  AIR,
  attackSide,
  BLOCKED,
  FELL,
  GOAL,
  isCollected,
  isItem,
  landing,
  MONSTER,
  type Terrain,
} from '../rules.ts';
import { terrain, type State } from '../state.ts';

/** One way in which a move can turn out, from one spot. */
export interface Step {
  readonly move: string;
  /** The spot where it ends. */
  readonly to: number;
  /** The items that must still be there, and those that must be gone. */
  readonly there: readonly number[];
  readonly gone: readonly number[];
  /** The one of `there` that it removes, or -1. */
  readonly takes: number;
}

/** A cell where the player can stand. */
export interface Spot {
  readonly cell: number;
  readonly isGoal: boolean;
  readonly steps: Step[];
}

/** An item that makes a step impossible in a real game where the items `gone` are gone, if any does. */
export function conflictOf(step: Step, gone: ItemSet, itemBits: number): number | undefined {
  for (const item of step.there) if (hasItem(gone, itemBits, item)) return item;
  for (const item of step.gone) if (!hasItem(gone, itemBits, item)) return item;
  return undefined;
}

/** A step takes as much memory as this many nodes of a graph. */
const STATES_PER_STEP = 20;

/** A guess at which items are gone. Any other that the rules look at is added to `there`. */
interface Guess {
  readonly state: State;
  readonly gone: readonly number[];
  readonly there: number[];
}

const guessed: Terrain<Guess> = {
  width: ({ state }) => terrain.width(state),
  height: ({ state }) => terrain.height(state),
  stretch: ({ state }, x, y) => terrain.stretch(state, x, y),
  tileAt({ state, gone, there }, x, y) {
    const tile = terrain.tileAt(state, x, y);
    if (!isItem(tile)) return tile;
    const item = itemAt(state, x, y);
    if (gone.includes(item)) return AIR;
    if (!there.includes(item)) there.push(item);
    return tile;
  },
};

/**
 * The spots that can be reached from `state`, the first being its own, if any item that some step
 * takes may be there or gone at any time. Nothing if the budget ends first.
 */
export function findSpots(state: State, effort: Effort): Spot[] | undefined {
  const { height, tiles } = state.level;
  const spots: Spot[] = [];
  const spotAt = new Map<number, number>();
  const takeable = new Set<number>();
  type Pending = [from: Spot, move: string, guess: Guess];
  const pending: Pending[] = [];
  /** Guesses that an item is gone, kept until some step is found to take that item. */
  const waiting = new Map<number, Pending[]>();

  function reach(cell: number): number {
    if (!spotAt.has(cell)) {
      const spot = { cell, isGoal: tiles[cell] === GOAL, steps: [] };
      spotAt.set(cell, spots.push(spot) - 1);
      for (const move of spot.isGoal ? '' : 'alr')
        pending.push([spot, move, { state, gone: [], there: [] }]);
    }
    return spotAt.get(cell)!;
  }

  reach(state.x * height + state.y);
  for (let next; (next = pending.pop());) {
    const [from, move, guess] = next;
    const { there, gone } = guess;
    const settled = there.length;
    const end = tryMove(guess, Math.floor(from.cell / height), from.cell % height, move);
    if (!effort.spend(STATES_PER_STEP + (there.length + gone.length) ** 2)) return undefined;
    if (end) {
      const { cell, takes } = end;
      from.steps.push({ move, to: reach(cell), there, gone, takes });
      if (takes >= 0 && !takeable.has(takes)) {
        takeable.add(takes);
        for (const opened of waiting.get(takes) ?? []) pending.push(opened);
      }
    }
    // The move may turn out otherwise if any item that it has just met is gone.
    for (let index = settled; index < there.length; index++) {
      const item = there[index]!;
      const other: Pending = [
        from,
        move,
        { state, gone: [...gone, item], there: there.slice(0, index) },
      ];
      if (takeable.has(item)) pending.push(other);
      else if (!waiting.get(item)?.push(other)) waiting.set(item, [other]);
    }
  }
  return spots;
}

/** Nothing for a move that is fatal or changes nothing. */
function tryMove(
  guess: Guess,
  x: number,
  y: number,
  move: string,
): { cell: number; takes: number } | undefined {
  const { state } = guess;
  const { height } = state.level;
  if (move === 'a') {
    const side = attackSide(guessed, guess, x, y);
    return side === 0 ? undefined : { cell: x * height + y, takes: itemAt(state, x + side, y) };
  }
  x += move === 'l' ? -1 : 1;
  y = landing(guessed, guess, x, y);
  if (y === BLOCKED || y === FELL) return undefined;
  const tile = guessed.tileAt(guess, x, y);
  if (tile === MONSTER) return undefined;
  return { cell: x * height + y, takes: isCollected(tile) ? itemAt(state, x, y) : -1 };
}

function itemAt({ level }: State, x: number, y: number): number {
  return level.detail[x * level.height + y]!;
}
