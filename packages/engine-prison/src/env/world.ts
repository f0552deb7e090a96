import {
  NO_SPOT,
  observationAt,
  Pictures,
  type Background,
  type Observation,
  type Setup,
  type World,
} from '@tileturn/core/env';
import { MOVES, offsetOf, type Position } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { background, CELLS, draw, ENDINGS, MAY_ENTER } from './cells.ts';

/** The side of the squares that maps are cut into. */
const BLOCK = 16;
/** About what a patch costs besides its cells: its corner and its map entry. */
const PATCH_BYTES = 160;
/** Wider views, and whole boards, are drawn afresh: their patches would be mostly margin. */
const WIDEST_COPIED = 29;

/** A cell of a level at one tick. */
interface Place extends Position {
  readonly level: number;
  readonly tick: number;
}

/**
 * A living player never affects the guards, so all games share patches: blocks of a map with the
 * guards and danger of one tick, each drawn when a game first needs it. A patch has a margin, so it
 * holds all that a player in its block can step on or see, and its codes alone decide a turn.
 *
 * Patches count from 1, and patch `p` starts at `p << shift` among the codes. A spot is where the
 * player's view starts there: a margin above and to the left of the player.
 */
export class PrisonWorld implements World<State> {
  readonly #setup: Setup<State>;
  readonly #backgrounds: readonly Background[];
  readonly #pictures: Pictures;
  readonly #copies: boolean;
  readonly #margin: number;
  readonly #side: number;
  readonly #shift: number;
  readonly #mostPatches: number;
  /** How far each move goes among the codes. */
  readonly #offsets: Int32Array;
  /** For each cell of a patch, 1 if it is in the block. */
  readonly #inBlock: Uint8Array;
  readonly #byCorner = new Map<string, number>();

  // For each patch: its block's top left cell, and where the same block starts a tick later.
  #corners = new Array<Place>(1);
  readonly #next: Int32Array;

  constructor(setup: Setup<State>) {
    const { starts, count, centred, width, cacheBytes } = setup;
    this.#setup = setup;
    this.#backgrounds = starts.map(background);
    this.#copies = centred && width > 1 && width <= WIDEST_COPIED;
    const margin = (this.#margin = this.#copies ? width >> 1 : 1);
    const side = (this.#side = BLOCK + 2 * margin);
    this.#shift = Math.ceil(Math.log2(side * side));
    this.#offsets = Int32Array.from(MOVES.map(offsetOf), ({ row, col }) => row * side + col);
    this.#inBlock = new Uint8Array(side * side);
    for (let row = margin; row < margin + BLOCK; row++)
      this.#inBlock.fill(1, row * side + margin, row * side + margin + BLOCK);
    this.#mostPatches = Math.ceil(cacheBytes / (PATCH_BYTES + (1 << this.#shift)));
    this.#next = new Int32Array(1 + this.#mostPatches + 3 * count);
    this.#pictures = new Pictures(this.#next.length << this.#shift, setup, side);
  }

  get isFull(): boolean {
    return this.#corners.length > this.#mostPatches;
  }

  clear(): void {
    this.#next.fill(NO_SPOT, 0, this.#corners.length);
    this.#corners = new Array<Place>(1);
    this.#byCorner.clear();
  }

  spotOf(level: number, { tick, row, col }: Omit<Place, 'level'>): number {
    const [down, across] = [row % BLOCK, col % BLOCK];
    const patch = this.#patchAt({ level, tick, row: row - down, col: col - across });
    return (patch << this.#shift) + down * this.#side + across;
  }

  stateAt(spot: number): State {
    const { level, row, col, tick } = this.#placeOf(spot);
    const event = tick === 0 ? 'start' : 'moved';
    return { level: this.#setup.starts[level]!.level, row, col, tick, event };
  }

  /** The usual turn has no branch on its move or its tile, as a processor can foresee neither. */
  play(before: Int32Array, actions: Uint8Array, after: Int32Array, rewards: Float32Array): void {
    const { codes } = this.#pictures;
    const offsets = this.#offsets;
    const inBlock = this.#inBlock;
    const next = this.#next;
    const shift = this.#shift;
    const toPlayer = this.#margin * (this.#side + 1);
    for (let game = 0; game < before.length; game++) {
      const spot = before[game]!;
      const action = actions[game]!;
      const patch = spot >> shift;
      const offset = offsets[action]!;
      const moved = MAY_ENTER[codes[spot + toPlayer + offset]!]!;
      const player = spot + toPlayer + (offset & -moved);
      const cell = player - (patch << shift);
      after[game] =
        ENDINGS[codes[player]!]! ||
        (inBlock[cell]
          ? (next[patch]! || this.#drawNext(patch)) + cell - toPlayer
          : this.#leave(spot, action));
    }
    rewards.fill(this.#setup.rewards.turn);
  }

  observe(spots: Int32Array, first: number, end: number, observations: Uint8Array): void {
    const { width, height } = this.#setup;
    const cells = width * height;
    // A living player stands on floor, whose code is 0, so its own is added to the danger there.
    const { player } = CELLS;
    if (this.#copies) {
      this.#pictures.copy(spots, first, end, observations);
      for (let at = first * cells + (cells >> 1); at < end * cells; at += cells)
        observations[at]! |= player;
      return;
    }
    for (let game = first; game < end; game++) {
      const place = this.#placeOf(spots[game]!);
      const observation = observationAt(this.#setup, pointOf(place), observations, game * cells);
      const { offset, x, y } = observation;
      this.#draw(observation, place);
      observations[offset + (place.row - y) * width + place.col - x]! |= player;
    }
  }

  #placeOf(spot: number): Place {
    const { level, tick, row, col } = this.#corners[spot >> this.#shift]!;
    const cell = spot % (1 << this.#shift);
    const side = this.#side;
    return { level, tick, row: row + Math.floor(cell / side), col: col + (cell % side) };
  }

  /** The spot after a move into another block. */
  #leave(spot: number, action: number): number {
    const { level, tick, row, col } = this.#placeOf(spot);
    const offset = offsetOf(MOVES[action]!);
    const later = this.#timelineOf(level).after(tick);
    return this.spotOf(level, { tick: later, row: row + offset.row, col: col + offset.col });
  }

  #drawNext(patch: number): number {
    const { level, tick, row, col } = this.#corners[patch]!;
    const later = this.#timelineOf(level).after(tick);
    return (this.#next[patch] = this.spotOf(level, { tick: later, row, col }));
  }

  #patchAt(corner: Place): number {
    const { level, tick, row, col } = corner;
    const name = `${level},${tick},${row},${col}`;
    let patch = this.#byCorner.get(name);
    if (patch !== undefined) return patch;
    patch = this.#corners.push(corner) - 1;
    this.#byCorner.set(name, patch);
    const { codes } = this.#pictures;
    const [x, y, side] = [col - this.#margin, row - this.#margin, this.#side];
    this.#draw({ codes, offset: patch << this.#shift, x, y, width: side, height: side }, corner);
    return patch;
  }

  #draw(observation: Observation, { level, tick }: Place): void {
    draw(observation, this.#backgrounds[level]!, this.#timelineOf(level), tick);
  }

  #timelineOf(level: number): Timeline {
    return this.#setup.starts[level]!.level.timeline;
  }
}
