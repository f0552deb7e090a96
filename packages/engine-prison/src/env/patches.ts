import { Pictures, type Background, type Setup } from '@tileturn/core/env';
import type { Position } from '../rules.ts';
import type { State } from '../state.ts';
import { background, draw } from './cells.ts';

/** The side of the squares that maps are cut into. */
const BLOCK = 16;
/** About what a patch costs besides its cells: its place and its map entry. */
const PATCH_BYTES = 160;
/** Patches count from 1, so that zeroed arrays know of none. */
const NONE = 0;

/** A cell of a level at one tick. */
export interface Place extends Position {
  readonly level: number;
  readonly tick: number;
}

/**
 * Blocks of maps with their guards and danger at one tick, each drawn when a game first needs it.
 * A patch has a margin, so that it holds all that a player in its block can step on or see.
 */
export class Patches {
  readonly pictures: Pictures;
  readonly backgrounds: readonly Background[];
  readonly side: number;
  /** For each patch, that of the same block a tick later, or 0 until `drawNext` is asked for it. */
  readonly next: Int32Array;
  /** For each cell of a patch, 1 if it is in the block and 0 if in the margin. */
  readonly inBlock: Uint8Array;
  readonly #starts: readonly State[];
  readonly #margin: number;
  readonly #most: number;
  /** Each patch's top left cell. */
  #corners = new Array<Place>(1);
  readonly #byCorner = new Map<string, number>();

  constructor(setup: Setup<State>, margin: number) {
    const side = BLOCK + 2 * margin;
    const isInner = (at: number): boolean => at >= margin && at < margin + BLOCK;
    this.side = side;
    this.inBlock = Uint8Array.from({ length: side * side }, (_, cell) =>
      Number(isInner(cell % side) && isInner(Math.floor(cell / side))),
    );
    this.#starts = setup.starts;
    this.backgrounds = setup.starts.map(background);
    this.#margin = margin;
    this.#most = Math.ceil(setup.cacheBytes / (PATCH_BYTES + side * side));
    // In a round each game may add its own patch, the next, the one beside that, and a start.
    this.next = new Int32Array(1 + this.#most + 4 * setup.count);
    this.pictures = new Pictures(this.next.length * side * side, setup, side);
  }

  get isFull(): boolean {
    return this.#corners.length > this.#most;
  }

  clear(): void {
    this.next.fill(NONE, 0, this.#corners.length);
    this.#corners = new Array<Place>(1);
    this.#byCorner.clear();
  }

  /** The patch whose block holds a place, and the place's cell in that patch. */
  find({ level, tick, row, col }: Place): [patch: number, cell: number] {
    const top = row - (row % BLOCK) - this.#margin;
    const left = col - (col % BLOCK) - this.#margin;
    const patch = this.#patchAt({ level, tick, row: top, col: left });
    return [patch, (row - top) * this.side + col - left];
  }

  placeOf(patch: number, cell: number): Place {
    const { level, tick, row, col } = this.#corners[patch]!;
    return { level, tick, row: row + Math.floor(cell / this.side), col: col + (cell % this.side) };
  }

  drawNext(patch: number): number {
    const { level, tick, row, col } = this.#corners[patch]!;
    const later = this.#starts[level]!.level.timeline.after(tick);
    return (this.next[patch] = this.#patchAt({ level, tick: later, row, col }));
  }

  #patchAt(corner: Place): number {
    const { level, tick, row, col } = corner;
    const name = `${level},${tick},${row},${col}`;
    let patch = this.#byCorner.get(name);
    if (patch !== undefined) return patch;
    patch = this.#corners.push(corner) - 1;
    this.#byCorner.set(name, patch);
    const { side } = this;
    const { codes } = this.pictures;
    const observation = {
      codes,
      offset: patch * side * side,
      x: col,
      y: row,
      width: side,
      height: side,
    };
    draw(observation, this.backgrounds[level]!, this.#starts[level]!.level.timeline, tick);
    return patch;
  }
}
