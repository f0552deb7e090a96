import { makeLevel, type Level, type Position } from '../level.ts';
import { AIR, COIN, GOAL, MONSTER, WALL } from '../rules.ts';

/**
 * A `shelf` is a floor above the ground, and a `gap` a hole in either. A `post` hangs from a shelf,
 * to be climbed from a `step` or from whatever else stands beside its foot.
 */
export type Kind = 'shelf' | 'gap' | 'post' | 'step' | 'monster' | 'coin' | 'goal' | 'start';

/** A rectangle, placed by its bottom left cell. */
export interface Part extends Position {
  readonly kind: Kind;
  readonly width: number;
  readonly height: number;
}

/** A part of one cell. */
export function cell(kind: Kind, x: number, y: number): Part {
  return { kind, x, y, width: 1, height: 1 };
}

/** A level as a designer would describe it. */
export interface Design {
  readonly width: number;
  /** The rows of the ground and of the shelves, from the bottom up. */
  readonly floors: readonly number[];
  readonly parts: readonly Part[];
}

/** The rows above the top floor: a step, something on it, and sky. */
const HEADROOM = 3;
const SHORTEST_FLOOR = 2;

/** In the order of drawing. */
const TILES: readonly (readonly [Kind, number])[] = [
  ['shelf', WALL],
  ['gap', AIR],
  ['step', WALL],
  ['post', WALL],
  ['monster', MONSTER],
  ['coin', COIN],
  ['goal', GOAL],
  ['start', AIR],
];

type Grid = Pick<Level, 'width' | 'height' | 'tiles'>;

/** The level, or nothing if parts overlap or stick out. */
export function levelOf(design: Design): Level | undefined {
  const grid = gridOf(design);
  const { x, y } = design.parts.find(({ kind }) => kind === 'start')!;
  return grid && makeLevel(grid.width, grid.height, grid.tiles, { x, y });
}

/** The tiles alone, which are quicker to make. */
export function gridOf({ width, floors, parts }: Design): Grid | undefined {
  const height = floors.at(-1)! + HEADROOM + 1;
  const tiles = new Uint8Array(width * height).fill(AIR);
  for (let x = 0; x < width; x++) tiles[x * height] = WALL;

  for (const [kind, tile] of TILES) {
    for (const part of parts) {
      if (part.kind !== kind) continue;
      if (part.x < 0 || part.x + part.width > width) return undefined;
      if (part.y + part.height >= height) return undefined;
      for (let x = part.x; x < part.x + part.width; x++) {
        for (let y = part.y; y < part.y + part.height; y++) {
          if (tiles[x * height + y] !== (kind === 'gap' ? WALL : AIR)) return undefined;
          tiles[x * height + y] = tile;
        }
      }
    }
  }
  return { width, height, tiles };
}

/** Whether nothing floats or otherwise looks like litter. */
export function isTidy({ floors, parts }: Design, { width, height, tiles }: Grid): boolean {
  const at: TileAt = (x, y) => (x < 0 || x >= width ? AIR : tiles[x * height + y]!);
  return (
    at(0, 0) === WALL &&
    at(width - 1, 0) === WALL &&
    parts.every((part) => isWellPlaced(part, at)) &&
    floors.every((y) => hasNoScraps(width, y, at))
  );
}

type TileAt = (x: number, y: number) => number;

function isWellPlaced({ kind, x, y, width, height }: Part, at: TileAt): boolean {
  const below = at(x, y - 1);
  const isAlone = (row: number): boolean => at(x - 1, row) !== WALL && at(x + width, row) !== WALL;
  switch (kind) {
    case 'shelf':
      return true;
    case 'gap':
      return at(x - 1, y) === WALL && at(x + width, y) === WALL;
    case 'post':
      return at(x, y + height) === WALL && below !== WALL && isAlone(y) && isAlone(y + height - 1);
    case 'step':
      for (let column = x; column < x + width; column++) {
        if (at(column, y - 1) !== WALL || at(column, y + height) === WALL) return false;
      }
      return true;
    case 'start':
      return below === WALL;
    case 'goal':
      return below === WALL || below === MONSTER;
    case 'coin':
      return below === WALL || below === MONSTER || at(x, y + 1) === WALL;
    case 'monster':
      // One that spans a hole or a dip is a bridge.
      return below !== AIR || at(x, y + 1) === WALL || !isAlone(y);
  }
}

function hasNoScraps(width: number, y: number, at: TileAt): boolean {
  for (let x = 0, run = 0; x <= width; x++) {
    if (at(x, y) === WALL) run++;
    else if (run > 0 && run < SHORTEST_FLOOR) return false;
    else run = 0;
  }
  return true;
}
