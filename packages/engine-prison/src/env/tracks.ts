// Where the guards of every level are, turn by turn. A living player never affects them, so their
// walk is written down once for each level, as a track, and all games on the level read it.
//
// A track is a list of numbers: each guard's range, and then a row for each turn, with a number for
// each guard. That number holds the guard's `y`, its `x`, and the move that it is about to make.
//
//     ranges │ turn 0 │ turn 1 │ turn 2 │ turn 3 │
//                        ▲                   │        after its last row a track loops,
//                        └───────────────────┘        or it was too long to keep and just ends

import { tableOf, type Board } from '@tileturn/core/env';
import type { Patrol } from '../guards.ts';
import { MOVES } from '../rules.ts';
import { CELLS, GUARD_MAY_ENTER } from './cells.ts';
import { ACROSS, DOWN, STAY } from './prisoner.ts';

const MOVE_BITS = 3;
const NO_LOOP = -1;
/** Farther than any two cells are apart. */
const LONGEST_RANGE = 2 ** 27;
/** The index into `MOVES` of a move's character. */
const ACTIONS = tableOf(MOVES.map((move, action) => [move.charCodeAt(0), action]));

export function moveOf(guard: number): number {
  return guard & ((1 << MOVE_BITS) - 1);
}

export function xOf(guard: number, yShift: number): number {
  return (guard & ((1 << yShift) - 1)) >> MOVE_BITS;
}

export function yOf(guard: number, yShift: number): number {
  return guard >> yShift;
}

export interface Track {
  readonly board: Board;
  readonly patrols: readonly Patrol[];
  /** Leaves room for the level's widest `x`. */
  readonly yShift: number;
  // The rest are indices into the numbers of all tracks.
  readonly ranges: number;
  readonly firstRow: number;
  lastRow: number;
  /** The row that follows the last, or `NO_LOOP`. */
  loopRow: number;
}

/** One game's guards, as they follow a track. */
export class Guards {
  readonly numbers: Int32Array;
  count = 0;
  yShift = 0;
  ranges = 0;
  /** The row of this turn. */
  row = 0;
  #turn = 0;
  #lastRow = 0;
  #track!: Track;
  readonly #tracks: Tracks;
  /** Past the end of a track that does not loop, the guards walk on in a row of their own. */
  readonly #ownRow: number;

  constructor(tracks: Tracks, ownRow: number) {
    this.numbers = tracks.numbers;
    this.#tracks = tracks;
    this.#ownRow = ownRow;
  }

  start(track: Track): void {
    this.count = track.firstRow - track.ranges;
    this.yShift = track.yShift;
    this.ranges = track.ranges;
    this.row = track.firstRow;
    this.#turn = 0;
    this.#lastRow = track.lastRow;
    this.#track = track;
  }

  advance(): void {
    this.#turn++;
    if (this.row !== this.#lastRow) this.row += this.count;
    else if (this.#track.loopRow !== NO_LOOP) this.row = this.#track.loopRow;
    else {
      this.#tracks.walk(this.#track, this.row, this.#ownRow, this.#turn);
      this.row = this.#lastRow = this.#ownRow;
    }
  }
}

export class Tracks {
  numbers = new Int32Array(1024);
  #length = 0;
  #mostGuards = 0;
  readonly #codes: Uint8Array;

  /** `codes` holds the levels' bare boards. */
  constructor(codes: Uint8Array) {
    this.#codes = codes;
  }

  get bytes(): number {
    return this.#length * Int32Array.BYTES_PER_ELEMENT;
  }

  /** Adds a track, which ends when the guards repeat themselves, at `lastTurn`, or past `bytes`. */
  add(board: Board, patrols: readonly Patrol[], lastTurn: number, bytes: number): Track {
    const count = patrols.length;
    const limit = this.bytes + bytes;
    const yShift = MOVE_BITS + 32 - Math.clz32(board.width);
    const ranges = this.#reserve(count);
    const firstRow = this.#reserve(count);
    const track = { board, patrols, yShift, ranges, firstRow, lastRow: firstRow, loopRow: NO_LOOP };
    this.#mostGuards = Math.max(this.#mostGuards, count);
    patrols.forEach(({ row, col, range }, guard) => {
      this.numbers[ranges + guard] = Math.min(range, LONGEST_RANGE);
      this.numbers[firstRow + guard] = (row << yShift) | (col << MOVE_BITS) | STAY;
    });
    this.walk(track, firstRow, firstRow, 0);

    // The rows in which all guards are at the start of their patrols. The walk loops once one recurs.
    const roundStarts = [firstRow];
    for (let turn = 1; turn <= lastTurn && this.bytes < limit; turn++) {
      const row = this.#reserve(count);
      this.walk(track, track.lastRow, row, turn);
      if (patrols.every(({ moves }) => moves === '' || turn % moves.length === 0)) {
        track.loopRow =
          roundStarts.find((earlier) => this.#areEqual(earlier, row, count)) ?? NO_LOOP;
        if (track.loopRow !== NO_LOOP) break;
        roundStarts.push(row);
      }
      track.lastRow = row;
    }
    return track;
  }

  /** The guards of so many games. No track may be added after this. */
  followers(count: number): Guards[] {
    const first = this.#reserve(count * this.#mostGuards);
    return Array.from(
      { length: count },
      (_, game) => new Guards(this, first + game * this.#mostGuards),
    );
  }

  /**
   * Writes the row of a turn at `to`, from that of the turn before at `from`. The two may be one.
   * The guards stand on the level's board while they move, to block each other, and then leave it.
   */
  walk({ board, patrols, yShift }: Track, from: number, to: number, turn: number): void {
    const { numbers } = this;
    const codes = this.#codes;
    const { origin, pitch } = board;
    const cellOf = (guard: number, move: number): number =>
      origin + (yOf(guard, yShift) + DOWN[move]!) * pitch + xOf(guard, yShift) + ACROSS[move]!;

    for (let index = 0; index < patrols.length; index++) {
      const before = numbers[from + index]!;
      const move = moveOf(before);
      numbers[to + index] = before - move + (DOWN[move]! << yShift) + (ACROSS[move]! << MOVE_BITS);
      codes[cellOf(before, move)] = CELLS.guard;
    }
    for (let index = 0; index < patrols.length; index++) {
      const guard = numbers[to + index]!;
      const { moves } = patrols[index]!;
      const wanted = moves === '' ? STAY : ACTIONS[moves.charCodeAt(turn % moves.length)]!;
      const move = GUARD_MAY_ENTER[codes[cellOf(guard, wanted)]!] ? wanted : STAY;
      codes[cellOf(guard, STAY)] = CELLS.floor;
      codes[cellOf(guard, move)] = CELLS.guard;
      numbers[to + index] = guard | move;
    }
    for (let index = 0; index < patrols.length; index++) {
      const guard = numbers[to + index]!;
      codes[cellOf(guard, moveOf(guard))] = CELLS.floor;
    }
  }

  /** Sets so many numbers aside, and gives the index of the first. */
  #reserve(count: number): number {
    this.#length += count;
    if (this.#length > this.numbers.length) {
      const larger = new Int32Array(2 * this.#length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    return this.#length - count;
  }

  #areEqual(row: number, other: number, count: number): boolean {
    for (let index = 0; index < count; index++)
      if (this.numbers[row + index] !== this.numbers[other + index]) return false;
    return true;
  }
}
