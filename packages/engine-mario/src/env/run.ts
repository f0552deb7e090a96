// One game of mario, played in place on a board of cell codes. An item that is collected or attacked
// is rubbed off the board and noted on a stack, so going back to a checkpoint is putting back the
// items that were noted since.

import { LOST, PLAYING, WON, type Board, type Viewpoint } from '@tileturn/core/env';
import { NO_ITEMS, withItem } from '../item-set.ts';
import type { Level, Position } from '../level.ts';
import {
  attackSide,
  BLOCKED,
  CHECKPOINT,
  COIN,
  FELL,
  GOAL,
  landing,
  MONSTER,
  type Terrain,
} from '../rules.ts';
import type { Event, Snapshot, State } from '../state.ts';
import { CELLS, TILE_OF_CODE } from './cells.ts';

// The indices into `MOVES`. The last is the call for the checkpoint.
const RIGHT = 0;
const LEFT = 1;
const ATTACK = 2;
const BACK = 3;

/** By action, the event of a plain turn. */
const PLAIN_EVENTS: readonly Event[] = ['moved', 'moved', 'nothing-to-attack', 'no-checkpoint'];
const NOT_PLAIN = -1;

const { air, wall, monster } = CELLS;

/** What a checkpoint saves. */
interface Moment {
  readonly cell: number;
  readonly score: number;
  /** How many items had been taken. */
  readonly taken: number;
}

const terrain: Terrain<Run> = {
  width: (run) => run.width,
  height: (run) => run.height,
  tileAt: (run, x, y) => TILE_OF_CODE[run.codes[run.cellAt(x, y)]!]!,
  // The board does not know how long a wall or a drop is, so they are walked cell by cell.
  stretch: () => 1,
};

export class Run implements Viewpoint {
  readonly codes: Uint8Array;
  origin = 0;
  pitch = 0;
  width = 0;
  height = 0;
  cell = 0;
  score = 0;
  #checkpoint: Moment | undefined;
  /** The items that are gone, oldest first. */
  #taken: { cell: number; code: number }[] = [];
  /** The last turn's action if it was plain. If not, `#event` tells what happened. */
  #plainAction = NOT_PLAIN;
  #event: Event = 'start';

  constructor(codes: Uint8Array) {
    this.codes = codes;
  }

  /** Begins on a board, or on a copy of it, with this origin. */
  start({ pitch, width, height }: Board, origin: number, { x, y }: Position): void {
    this.origin = origin;
    this.pitch = pitch;
    this.width = width;
    this.height = height;
    this.cell = this.cellAt(x, y);
    this.score = 0;
    this.#checkpoint = undefined;
    this.#taken = [];
  }

  /**
   * A plain turn begins with no monster beside the player, ends in air above a wall, and is no return
   * to a checkpoint. This plays such a turn and gives 1. After 0, `play` must play it.
   * Taking items keeps a plain turn plain, so `codes` may still show those that this game has taken.
   */
  playIfPlain(codes: Uint8Array, action: number): number {
    const { cell } = this;
    const across = +(action === RIGHT) - +(action === LEFT);
    const to = cell + across;
    const isOnFloor = +(codes[to] === air) & +(codes[to + this.pitch] === wall);
    const isAlone = +(codes[cell - 1] !== monster) & +(codes[cell + 1] !== monster);
    const goesBack = +(action === BACK) & +(this.#checkpoint !== undefined);
    const isPlain = isOnFloor & isAlone & ~goesBack;
    this.cell = cell + (across & (0 - isPlain));
    this.#plainAction = action;
    return isPlain;
  }

  /** Plays any turn, and gives `PLAYING`, `WON` or `LOST`. */
  play(action: number): number {
    const { x, y } = this.#positionOf(this.cell);
    this.#plainAction = NOT_PLAIN;
    if (action === ATTACK) return this.#attack(x, y);
    if (action !== BACK) return this.#walk(x + +(action === RIGHT) - +(action === LEFT), y);
    return this.#checkpoint
      ? this.#goBack(this.#checkpoint, 'restored')
      : this.#did('no-checkpoint');
  }

  rubOffItems(): void {
    for (const { cell } of this.#taken) this.codes[cell] = air;
  }

  putBackItems(): void {
    for (const { cell, code } of this.#taken) this.codes[cell] = code;
  }

  state(level: Level): State {
    const { x, y, gone, score } = this.#snapshotOf(level, this.#now());
    const checkpoint = this.#checkpoint && this.#snapshotOf(level, this.#checkpoint);
    const event = this.#plainAction === NOT_PLAIN ? this.#event : PLAIN_EVENTS[this.#plainAction]!;
    return { level, x, y, gone, score, checkpoint, event };
  }

  /** The rules count `y` from the bottom, and boards from the top. */
  cellAt(x: number, y: number): number {
    return this.origin + (this.height - 1 - y) * this.pitch + x;
  }

  #positionOf(cell: number): Position {
    const row = ((cell - this.origin) / this.pitch) | 0;
    return { x: cell - this.origin - row * this.pitch, y: this.height - 1 - row };
  }

  #walk(x: number, fromY: number): number {
    const y = landing(terrain, this, x, fromY);
    if (y === BLOCKED) return this.#did('blocked');
    this.cell = this.cellAt(x, y);
    if (y === FELL) return this.#die('fell');
    switch (terrain.tileAt(this, x, y)) {
      case MONSTER:
        return this.#die('hit-monster');
      case GOAL:
        return this.#did('goal', WON);
      case COIN:
        this.#take(this.cell);
        this.score++;
        return this.#did('coin');
      case CHECKPOINT:
        this.#take(this.cell);
        this.#checkpoint = this.#now();
        return this.#did('checkpoint');
      default:
        return this.#did('moved');
    }
  }

  #attack(x: number, y: number): number {
    const side = attackSide(terrain, this, x, y);
    if (side === 0) return this.#did('nothing-to-attack');
    this.#take(this.cell + side);
    return this.#did(side < 0 ? 'attacked-left' : 'attacked-right');
  }

  #take(cell: number): void {
    this.#taken.push({ cell, code: this.codes[cell]! });
    this.codes[cell] = air;
  }

  #die(event: Event): number {
    return this.#checkpoint ? this.#goBack(this.#checkpoint, event) : this.#did(event, LOST);
  }

  #goBack({ cell, score, taken }: Moment, event: Event): number {
    this.cell = cell;
    this.score = score;
    while (this.#taken.length > taken) {
      const item = this.#taken.pop()!;
      this.codes[item.cell] = item.code;
    }
    return this.#did(event);
  }

  #did(event: Event, outcome = PLAYING): number {
    this.#event = event;
    return outcome;
  }

  #now(): Moment {
    return { cell: this.cell, score: this.score, taken: this.#taken.length };
  }

  #snapshotOf({ height, detail, itemBits }: Level, { cell, score, taken }: Moment): Snapshot {
    let gone = NO_ITEMS;
    for (let index = 0; index < taken; index++) {
      const { x, y } = this.#positionOf(this.#taken[index]!.cell);
      gone = withItem(gone, itemBits, detail[x * height + y]!);
    }
    const { x, y } = this.#positionOf(cell);
    return { x, y, gone, score };
  }
}
