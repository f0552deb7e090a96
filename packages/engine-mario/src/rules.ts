// The rules, over anything that can say which tile is where. `x` counts from the left and `y` from
// the bottom. Play, search and the classic functions all come here.

/** Right, left, attack, and back to the checkpoint. */
export const MOVES = Object.freeze(['r', 'l', 'a', 'n'] as const);

/** Tiles are the codes of their characters. */
export const AIR = 32;
export const WALL = 35;
export const COIN = 36;
export const MONSTER = 64;
export const GOAL = 73;
export const CHECKPOINT = 94;

/** The heights at which a move ends that is not on the level. */
export const FELL = -1;
export const BLOCKED = -2;

export interface Terrain<Of> {
  width(of: Of): number;
  height(of: Of): number;
  tileAt(of: Of, x: number, y: number): number;
  /** How many cells are surely alike from here: upward for a wall, downward for air. At least 1. */
  stretch(of: Of, x: number, y: number): number;
}

/** The height at which a move into `(x, y)` ends. */
export function landing<Of>(terrain: Terrain<Of>, of: Of, x: number, y: number): number {
  if (x < 0 || x >= terrain.width(of) || y >= terrain.height(of)) return BLOCKED;
  if (y < 0) return FELL;
  return terrain.tileAt(of, x, y) === WALL ? climb(terrain, of, x, y) : fall(terrain, of, x, y);
}

/** The first air from `(x, y)` up. Items are not air, so a climb passes them. */
export function climb<Of>(terrain: Terrain<Of>, of: Of, x: number, y: number): number {
  for (const height = terrain.height(of); y < height; y += terrain.stretch(of, x, y)) {
    if (terrain.tileAt(of, x, y) === AIR) return y;
  }
  return BLOCKED;
}

/** The first cell from `(x, y)` down with a floor. Items are not air, so they are floors. */
export function fall<Of>(terrain: Terrain<Of>, of: Of, x: number, y: number): number {
  for (; y > 0; y -= terrain.stretch(of, x, y - 1)) {
    if (terrain.tileAt(of, x, y - 1) !== AIR) return y;
  }
  return FELL;
}

/** Where an attack from `(x, y)` hits: -1 for the left, 1 for the right, 0 for nowhere. */
export function attackSide<Of>(terrain: Terrain<Of>, of: Of, x: number, y: number): -1 | 0 | 1 {
  if (x > 0 && terrain.tileAt(of, x - 1, y) === MONSTER) return -1;
  return x + 1 < terrain.width(of) && terrain.tileAt(of, x + 1, y) === MONSTER ? 1 : 0;
}

/** Whether a tile is gone once the player has ended a move on it. */
export function isCollected(tile: number): boolean {
  return tile === COIN || tile === CHECKPOINT;
}

/** Whether a tile can ever turn into air. */
export function isItem(tile: number): boolean {
  return isCollected(tile) || tile === MONSTER;
}
