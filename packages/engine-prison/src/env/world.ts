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

/** From a block, a player can go to one of four others, in the order of `MOVES`, or stay. */
const WAYS = [...MOVES.map(offsetOf), { row: 0, col: 0 }];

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
  /** How far a step each way goes among the codes. */
  readonly #offsets: Int32Array;
  /** For each cell of a patch that a move can end on, the way to the block that holds it. */
  readonly #ways: Uint8Array;
  readonly #byCorner = new Map<string, number>();

  /** Each patch's block, by its top left cell. */
  #corners = new Array<Place>(1);
  /** For each patch and way, once known: what takes a place in the patch to the same a tick later. */
  readonly #links: Int32Array;

  constructor(setup: Setup<State>) {
    const { starts, count, centred, width, cacheBytes } = setup;
    this.#setup = setup;
    this.#backgrounds = starts.map(background);
    this.#copies = centred && width > 1 && width <= WIDEST_COPIED;
    const margin = (this.#margin = this.#copies ? width >> 1 : 1);
    const side = (this.#side = BLOCK + 2 * margin);
    this.#shift = Math.ceil(Math.log2(side * side));
    this.#offsets = Int32Array.from(WAYS, ({ row, col }) => row * side + col);
    const blocksAway = (at: number): number => Math.floor((at - margin) / BLOCK);
    this.#ways = Uint8Array.from({ length: side * side }, (_, cell) => {
      const [down, across] = [blocksAway(Math.floor(cell / side)), blocksAway(cell % side)];
      return WAYS.findIndex(({ row, col }) => row === down && col === across);
    });
    this.#mostPatches = Math.ceil(cacheBytes / (PATCH_BYTES + (1 << this.#shift)));
    const patches = 1 + this.#mostPatches + 3 * count;
    this.#links = new Int32Array(patches * WAYS.length);
    this.#pictures = new Pictures(patches << this.#shift, setup, side);
  }

  get isFull(): boolean {
    return this.#corners.length > this.#mostPatches;
  }

  clear(): void {
    this.#links.fill(NO_SPOT, 0, this.#corners.length * WAYS.length);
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
    const ways = this.#ways;
    const links = this.#links;
    const wayCount = WAYS.length;
    const shift = this.#shift;
    const toPlayer = this.#margin * (this.#side + 1);
    for (let game = 0; game < before.length; game++) {
      const spot = before[game]!;
      const patch = spot >> shift;
      const offset = offsets[actions[game]!]!;
      const moved = MAY_ENTER[codes[spot + toPlayer + offset]!]!;
      const player = spot + toPlayer + (offset & -moved);
      const cell = player - (patch << shift);
      const link = patch * wayCount + ways[cell]!;
      after[game] =
        ENDINGS[codes[player]!]! || (links[link]! || this.#link(link)) + cell - toPlayer;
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

  #link(link: number): number {
    const way = link % WAYS.length;
    const { level, tick, row, col } = this.#corners[(link - way) / WAYS.length]!;
    const patch = this.#patchAt({
      level,
      tick: this.#timelineOf(level).after(tick),
      row: row + BLOCK * WAYS[way]!.row,
      col: col + BLOCK * WAYS[way]!.col,
    });
    return (this.#links[link] = (patch << this.#shift) - BLOCK * this.#offsets[way]!);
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
