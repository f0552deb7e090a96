import { KIND_BITS, LOST, OUTSIDE, PLAYER, PLAYING, tableOf, WON } from '@tileturn/core/env';
import { EXIT, FLOOR, GUARD, guardMayEnter, outcomeOn, playerMayEnter, WALL } from '../rules.ts';

/** The code of each kind of cell in an observation. */
export const CELLS = Object.freeze({
  floor: 0,
  wall: 1,
  player: PLAYER,
  exit: 3,
  outside: OUTSIDE,
  guard: 5,
} as const);

/** Added to the code of each cell that a guard hits now, and after its next move. */
export const DANGER = Object.freeze({ now: 8, next: 16 } as const);

const TILES_AND_CODES = [
  [FLOOR, CELLS.floor],
  [WALL, CELLS.wall],
  [EXIT, CELLS.exit],
  [GUARD, CELLS.guard],
] as const;

export const CODE_OF_TILE = tableOf(TILES_AND_CODES);

/** What a rule says of every code, danger included. To the rules, outside is wall. */
function byCode(rule: (tile: number, safe: boolean) => number): Int8Array {
  return Int8Array.from({ length: 2 * DANGER.next }, (_, code) => {
    const [tile = WALL] = TILES_AND_CODES.find(([, each]) => each === (code & KIND_BITS)) ?? [];
    return rule(tile, code <= KIND_BITS);
  });
}

/** All bits or none, so that a step can be masked with it. A branch would often be mispredicted. */
export const PLAYER_MAY_ENTER = byCode((tile) => (playerMayEnter(tile) ? -1 : 0));
export const GUARD_MAY_ENTER = byCode((tile) => Number(guardMayEnter(tile)));

/** How a turn ends for a player on a cell. */
export const OUTCOME_ON = byCode(
  (tile, safe) => ({ playing: PLAYING, won: WON, lost: LOST })[outcomeOn(tile, safe)],
);
