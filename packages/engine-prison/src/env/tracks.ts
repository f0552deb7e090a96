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
import type { Level } from '../level.ts';
import { MOVES } from '../rules.ts';
import { CELLS, GUARD_MAY_ENTER } from './cells.ts';
import { ACROSS, DOWN, STAY } from './prisoner.ts';

const MOVE_BITS = 3;
export const NO_LOOP = -1;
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

/** All that a new game needs of its level. It is flat, as each further object would be a cache miss. */
export interface Track extends Board {
  readonly startX: number;
  readonly startY: number;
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

export class Tracks {
  numbers = new Int32Array(1024);
  #length = 0;
  readonly #codes: Uint8Array;

  /** `codes` holds the levels' bare boards. */
  constructor(codes: Uint8Array) {
    this.#codes = codes;
  }

  get bytes(): number {
    return this.#length * Int32Array.BYTES_PER_ELEMENT;
  }

  /** Adds a track, which ends when the guards repeat themselves, at `lastTurn`, or past `bytes`. */
  add(board: Board, { patrols, start }: Level, lastTurn: number, bytes: number): Track {
    const count = patrols.length;
    const limit = this.bytes + bytes;
    const yShift = MOVE_BITS + 32 - Math.clz32(board.width);
    const ranges = this.reserve(count);
    const firstRow = this.reserve(count);
    const { width, height, origin, pitch, first, end } = board;
    const track = {
      width,
      height,
      origin,
      pitch,
      first,
      end,
      startX: start.col,
      startY: start.row,
      patrols,
      yShift,
      ranges,
      firstRow,
      lastRow: firstRow,
      loopRow: NO_LOOP,
    };
    patrols.forEach(({ row, col, range }, guard) => {
      this.numbers[ranges + guard] = Math.min(range, LONGEST_RANGE);
      this.numbers[firstRow + guard] = (row << yShift) | (col << MOVE_BITS) | STAY;
    });
    this.walk(track, firstRow, firstRow, 0);

    // The rows in which all guards are at the start of their patrols. The walk loops once one recurs.
    const roundStarts = [firstRow];
    for (let turn = 1; turn <= lastTurn && this.bytes < limit; turn++) {
      const row = this.reserve(count);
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

  /**
   * Writes the row of a turn at `to`, from that of the turn before at `from`. `from` may equal `to`.
   * The guards stand on the level's board while they move, to block each other, and then leave it.
   */
  walk({ origin, pitch, patrols, yShift }: Track, from: number, to: number, turn: number): void {
    const { numbers } = this;
    const codes = this.#codes;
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
  reserve(count: number): number {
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
