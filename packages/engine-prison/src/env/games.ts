import { observationAt, type Games, type Setup } from '@tileturn/core/env';
import { MOVES, offsetOf } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import { CELLS, draw, MAY_ENTER, OUTCOME_ON } from './cells.ts';
import { Patches, type Place } from './patches.ts';

/** Wider views, and whole boards, are drawn afresh: their patches would be mostly margin. */
const WIDEST_COPIED = 31;
const EVENTS = ['bumped', 'moved', 'start'] as const;
const START = EVENTS.indexOf('start');

/**
 * A living player never affects the guards, so all games share patches of map that show a tick's
 * danger. A game is a cell of a patch, and the codes there decide its turn and are its observation.
 */
export class PrisonGames implements Games<State> {
  readonly #setup: Setup<State>;
  readonly #patches: Patches;
  readonly #copies: boolean;
  /** How far each move goes among a patch's cells. */
  readonly #offsets: Int32Array;
  /** Each level's first patch and cell, once they are known. */
  #firsts: (readonly [patch: number, cell: number])[] = [];

  // For each game: its patch and cell, its index in EVENTS, and where its observation starts.
  readonly #patchOf: Int32Array;
  readonly #cellOf: Int32Array;
  readonly #eventOf: Uint8Array;
  readonly #corners: Int32Array;

  constructor(setup: Setup<State>) {
    const { count, centred, width } = setup;
    this.#setup = setup;
    this.#copies = centred && width <= WIDEST_COPIED;
    this.#patches = new Patches(setup, this.#copies ? Math.max(1, width >> 1) : 1);
    const { side } = this.#patches;
    this.#offsets = Int32Array.from(MOVES.map(offsetOf), ({ row, col }) => row * side + col);
    this.#patchOf = new Int32Array(count);
    this.#cellOf = new Int32Array(count);
    this.#eventOf = new Uint8Array(count);
    this.#corners = new Int32Array(count);
  }

  /** Once the patches are full, all but those of the games in hand are dropped. */
  makeRoom(): void {
    if (!this.#patches.isFull) return;
    const places = Array.from(this.#patchOf, (_, game) => this.#placeOf(game));
    this.#patches.clear();
    this.#firsts = [];
    places.forEach((place, game) => this.#put(game, this.#patches.find(place)));
  }

  start(game: number, level: number): void {
    const { row, col, tick } = this.#setup.starts[level]!;
    this.#put(game, (this.#firsts[level] ??= this.#patches.find({ level, tick, row, col })));
    this.#eventOf[game] = START;
  }

  /** Nothing here branches on the move or the tile, as a processor cannot foresee either. */
  play(actions: Uint8Array, outcomes: Uint8Array): void {
    const patches = this.#patches;
    const { next, inBlock } = patches;
    const { codes } = patches.pictures;
    const [mayEnter, outcomeOn, offsets] = [MAY_ENTER, OUTCOME_ON, this.#offsets];
    const [patchOf, cellOf, eventOf] = [this.#patchOf, this.#cellOf, this.#eventOf];
    const area = inBlock.length;
    for (let game = 0; game < patchOf.length; game++) {
      const patch = patchOf[game]!;
      const offset = offsets[actions[game]!]!;
      let cell = cellOf[game]!;
      const moved = mayEnter[codes[patch * area + cell + offset]!]!;
      cell += offset & -moved;
      outcomes[game] = outcomeOn[codes[patch * area + cell]!]!;
      eventOf[game] = moved;
      cellOf[game] = cell;
      patchOf[game] = next[patch]! || patches.drawNext(patch);
      if (inBlock[cell] === 0) this.#put(game, patches.find(this.#placeOf(game)));
    }
  }

  observe(first: number, end: number, observations: Uint8Array): void {
    if (this.#copies) this.#copy(first, end, observations);
    else for (let game = first; game < end; game++) this.#draw(game, observations);
  }

  state(game: number): State {
    const { level, row, col, tick } = this.#placeOf(game);
    const event = EVENTS[this.#eventOf[game]!]!;
    return { level: this.#setup.starts[level]!.level, row, col, tick, event };
  }

  #copy(first: number, end: number, observations: Uint8Array): void {
    const { width } = this.#setup;
    const { side, pictures } = this.#patches;
    const [patchOf, cellOf, corners] = [this.#patchOf, this.#cellOf, this.#corners];
    const [area, toCorner] = [side * side, (width >> 1) * (side + 1)];
    for (let game = first; game < end; game++)
      corners[game] = patchOf[game]! * area + cellOf[game]! - toCorner;
    pictures.copy(corners, first, end, observations);
    // A living player stands on floor, whose code is 0.
    const [cells, player] = [width * width, CELLS.player];
    for (let at = first * cells + (cells >> 1); at < end * cells; at += cells)
      observations[at]! |= player;
  }

  #draw(game: number, observations: Uint8Array): void {
    const { starts, width, height } = this.#setup;
    const place = this.#placeOf(game);
    const { level, tick, row, col } = place;
    const offset = game * width * height;
    const observation = observationAt(this.#setup, pointOf(place), observations, offset);
    draw(observation, this.#patches.backgrounds[level]!, starts[level]!.level.timeline, tick);
    observations[offset + (row - observation.y) * width + col - observation.x]! |= CELLS.player;
  }

  #placeOf(game: number): Place {
    return this.#patches.placeOf(this.#patchOf[game]!, this.#cellOf[game]!);
  }

  #put(game: number, found: readonly [patch: number, cell: number]): void {
    this.#patchOf[game] = found[0];
    this.#cellOf[game] = found[1];
  }
}
