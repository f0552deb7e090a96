import { OUTSIDE, PLAYER, tableOf } from '@tileturn/core/env';
import { AIR, CHECKPOINT, COIN, GOAL, MONSTER, WALL } from '../rules.ts';

/** The code of each kind of cell in an observation. */
export const CELLS = Object.freeze({
  air: 0,
  wall: 1,
  player: PLAYER,
  goal: 3,
  outside: OUTSIDE,
  monster: 5,
  coin: 6,
  checkpoint: 7,
} as const);

const TILES_AND_CODES = [
  [AIR, CELLS.air],
  [WALL, CELLS.wall],
  [GOAL, CELLS.goal],
  [MONSTER, CELLS.monster],
  [COIN, CELLS.coin],
  [CHECKPOINT, CELLS.checkpoint],
] as const;

export const CODE_OF_TILE = tableOf(TILES_AND_CODES);
export const TILE_OF_CODE = tableOf(TILES_AND_CODES.map(([tile, code]) => [code, tile]));
