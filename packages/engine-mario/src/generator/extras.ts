import type { Random } from '@tileturn/core';
import type { Position } from '../level.ts';
import { step } from '../state.ts';
import { revise, type Draft } from './draft.ts';
import { put } from './grid.ts';

const COINS = 3;
/** The fewest columns from a new coin to any other, to the start and to the goal. */
const COIN_SPACING = 3;
/** The fewest moves that a checkpoint must spare the player. */
const WORTH_SAVING = 22;

/** Tops the coins up, first where the shortest win does not go, so that they take some thought. */
export function addCoins(draft: Draft, random: Random): Draft {
  const floors = draft.grid.flatMap((column, x) =>
    [...`${column}  `.matchAll(/# {2}/g)].map(({ index }) => ({ x, y: index + 1 })),
  );
  const passed = ({ x, y }: Position): number =>
    Number(draft.route.some((at) => at.x === x && at.y === y));
  for (const spot of random.shuffled(floors).sort((one, other) => passed(one) - passed(other))) {
    if (draft.start.level.coins >= COINS) break;
    const crowded = draft.grid.some(
      (column, x) => Math.abs(x - spot.x) < COIN_SPACING && /[$*I]/.test(column),
    );
    if (!crowded) draft = revise(draft, put(draft.grid, spot, '$')) ?? draft;
  }
  return draft;
}

/** Puts a checkpoint on the last level ground before the last pit, if that is far into the win. */
export function addCheckpoint(draft: Draft): Draft | undefined {
  const { grid, route } = draft;
  const lastPit = route.findLastIndex((at) =>
    ['l', 'r'].some((move) => step(at, move).event === 'fell'),
  );
  // It must be walked into on the first visit: a climb would pass it by.
  const spot = route.findLast(
    ({ x }, turn) =>
      turn >= WORTH_SAVING &&
      turn < lastPit &&
      /^#+$/.test(grid[x]!) &&
      grid[x] === grid[route[turn - 1]!.x] &&
      route.findIndex((at) => at.x === x) === turn,
  );
  return spot && revise(draft, put(grid, spot, '^'));
}
