import {
  backgroundOf,
  drawBackground,
  LOST,
  setCell,
  WON,
  type Background,
  type Observation,
} from '@tileturn/core/env';
import { EXIT, FLOOR, GUARD, outcomeOn, playerMayEnter, WALL } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import type { Timeline } from '../timeline/timeline.ts';

/** The code of each kind of cell in an observation. */
export const CELLS = Object.freeze({
  floor: 0,
  wall: 1,
  player: 2,
  exit: 3,
  outside: 4,
  guard: 5,
} as const);

/** Added to the code of each cell that a guard hits now, and after its next move. */
export const DANGER = Object.freeze({ now: 8, next: 16 } as const);

const CODES = {
  [FLOOR]: CELLS.floor,
  [WALL]: CELLS.wall,
  [EXIT]: CELLS.exit,
  [GUARD]: CELLS.guard,
};

/** The rules' answers for every code. */
function byCode(rule: (tile: number, safe: boolean) => number): Int8Array {
  return Int8Array.from({ length: 2 * DANGER.next }, (_, code) => {
    const [tile = WALL] =
      Object.entries(CODES).find(([, each]) => each === code % DANGER.now) ?? [];
    return rule(Number(tile), code < DANGER.now);
  });
}

export const MAY_ENTER = byCode((tile) => Number(playerMayEnter(tile)));
/** 0 where a turn that ends there does not end the game. */
export const ENDINGS = byCode(
  (tile, safe) => ({ playing: 0, won: WON, lost: LOST })[outcomeOn(tile, safe)],
);

export function background({ level }: State): Background {
  return backgroundOf(level, level.tiles, CODES);
}

/** Draws all but the player. */
export function draw(
  observation: Observation,
  tiles: Background,
  timeline: Timeline,
  tick: number,
): void {
  drawBackground(observation, tiles, CELLS.outside);
  for (const guard of timeline.guardsNear(tick, observation))
    setCell(observation, pointOf(timeline.positionOf(tick, guard)), CELLS.guard);
  timeline.markHits(tick, observation, observation.codes, DANGER.now, observation.offset);
  timeline.markHits(tick + 1, observation, observation.codes, DANGER.next, observation.offset);
}
