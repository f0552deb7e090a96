// Levels are kept as boards of cell codes, one after another in one array. Each board has a margin of
// `outside` cells, so wide that no view reaches past it. An observation is then a plain copy of a
// rectangle, with no clipping.
//
//     . . . . . . . .
//     . ┌─────┐ . . .      .  the margin
//     . │. . .│ . . .      #  the level
//     . │. P #│ # . .      P  the player, in a view of 3×3
//     . │. # #│ # . .
//     . └─────┘ . . .

import type { Size, View } from '../scene.ts';

/** Both games give this code to cells off the level. */
export const OUTSIDE = 4;

/** Indices into the codes have to fit 32 bits. */
const MOST_CODES = 2 ** 31 - 1;

/** The shape of observations. */
export interface ViewShape extends Size {
  /** If not, a view starts at the level's top left cell, wherever the player is. */
  readonly isCentred: boolean;
}

/** Where a level is among the codes. Its size is the level's own, without the margin. */
export interface Board extends Size {
  /** The index of the level's top left cell. */
  readonly origin: number;
  /** How far apart its rows are. */
  readonly pitch: number;
  /** With its margin, it takes the codes from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
}

/** A level with its margin: all that a player can see or bump into, even from one cell off its edge. */
export function areaOf(level: Size, view: ViewShape): View {
  const margin = view.isCentred ? (view.width >> 1) + 1 : 1;
  const { width, height } = view.isCentred ? level : view;
  return { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** How many codes a level's board takes. */
export function cellsFor(level: Size, view: ViewShape): number {
  const { width, height } = areaOf(level, view);
  return width * height;
}

export class Boards {
  readonly codes: Uint8Array;
  /** The same bytes, for reading several at once. */
  readonly data: DataView;
  readonly #view: ViewShape;
  #used = 0;

  constructor(view: ViewShape, cells: number) {
    if (cells > MOST_CODES) {
      throw new RangeError(
        'With their margins, the levels are over the limit of 2 GiB; use fewer, or a small view.',
      );
    }
    this.#view = view;
    this.codes = new Uint8Array(cells);
    this.data = new DataView(this.codes.buffer);
  }

  /** Sets so many codes aside, and gives the index of the first. */
  protected reserve(cells: number): number {
    this.#used += cells;
    return this.#used - cells;
  }

  /** Adds a level whose `tiles` run row by row from the top. `codeOf` has each tile's code. */
  add(level: Size, tiles: Uint8Array, codeOf: Uint8Array): Board {
    const { codes } = this;
    const { width, height } = level;
    const area = areaOf(level, this.#view);
    const pitch = area.width;
    const first = this.reserve(pitch * area.height);
    const origin = first - area.y * pitch - area.x;
    codes.fill(OUTSIDE, first, this.#used);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        codes[origin + y * pitch + x] = codeOf[tiles[y * width + x]!]!;
    }
    return { width, height, origin, pitch, first, end: this.#used };
  }
}

/**
 * Room for a board for each level and, if memory allows, for each game to have a copy of its own. The
 * copies stand close together, so a processor reads them far quicker than boards spread over a large set.
 */
export class CopiedBoards extends Boards {
  /** If not, games share their level's board. */
  readonly hasCopies: boolean;
  readonly #copyCells: number;

  constructor(view: ViewShape, levels: readonly Size[], games: number, spareBytes: number) {
    const cells = levels.map((level) => cellsFor(level, view));
    const largest = cells.reduce((most, each) => Math.max(most, each));
    const copyCells = games * largest <= spareBytes ? largest : 0;
    super(
      view,
      cells.reduce((sum, each) => sum + each, games * copyCells),
    );
    this.hasCopies = copyCells > 0;
    this.#copyCells = copyCells;
    this.reserve(games * copyCells);
  }

  /** Gives a game a fresh copy of a board, or else the board itself. Gives the origin of that. */
  boardFor(game: number, { origin, first, end }: Board): number {
    if (!this.hasCopies) return origin;
    this.codes.copyWithin(game * this.#copyCells, first, end);
    return game * this.#copyCells + origin - first;
  }
}

/** A table from one byte to another. */
export function tableOf(entries: Iterable<readonly [number, number]>): Uint8Array {
  const table = new Uint8Array(256);
  for (const [key, value] of entries) table[key] = value;
  return table;
}
