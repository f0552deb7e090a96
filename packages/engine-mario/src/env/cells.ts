import {
  backgroundOf,
  drawBackground,
  setCell,
  type Background,
  type Observation,
} from '@tileturn/core/env';
import { itemsOf } from '../item-set.ts';
import { positionOf } from '../level.ts';
import { untouched } from '../render.ts';
import { AIR, CHECKPOINT, COIN, GOAL, MONSTER, WALL } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';

/** The code of each kind of cell in an observation. */
export const CELLS = Object.freeze({
  air: 0,
  wall: 1,
  player: 2,
  goal: 3,
  outside: 4,
  monster: 5,
  coin: 6,
  checkpoint: 7,
} as const);

export function background({ level }: State): Background {
  return backgroundOf(level, untouched(level), {
    [AIR]: CELLS.air,
    [WALL]: CELLS.wall,
    [GOAL]: CELLS.goal,
    [MONSTER]: CELLS.monster,
    [COIN]: CELLS.coin,
    [CHECKPOINT]: CELLS.checkpoint,
  });
}

export function draw(observation: Observation, tiles: Background, state: State): void {
  const { level, gone } = state;
  drawBackground(observation, tiles, CELLS.outside);
  for (const item of itemsOf(gone, level.itemBits))
    setCell(observation, pointOf(level, positionOf(level, level.items[item]!)), CELLS.air);
  setCell(observation, pointOf(level, state), CELLS.player);
}
