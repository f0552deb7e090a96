// What the guards add to the 7×7 cells around a player, as bit masks.
//
// There are three layers: the cells hit now, the cells hit next, and the guards themselves. A layer is
// two 32-bit masks, for the left four columns and for the right four; the middle column is in both.
// Each column has a byte of its mask, and each row a bit of that byte:
//
//     bit    24‥30   16‥22   8‥14    0‥6
//     left   col 3   col 2   col 1   col 0
//     right  col 6   col 5   col 4   col 3
//
// So `(mask >> row) & 0x01010101` is four cells of a row as bytes of 0 or 1, ready to join their codes.
// The masks of a single guard are looked up, by its range, its next move and where it stands.

import { clamp } from '@tileturn/core';
import { inRange } from '../rules.ts';
import { CELLS, DANGER } from './cells.ts';
import type { Guards } from './guards.ts';
import { ACROSS, DOWN } from './prisoner.ts';
import { moveOf, xOf, yOf } from './tracks.ts';

export const SIDE = 7;
const HALF = 3;
const BYTES = 0x01010101;
const { guard: GUARD } = CELLS;
const { now: NOW, next: NEXT } = DANGER;

/** The table has the guards that are nearer to the player than this, each way. */
const FAR = 8;
/** From that far or farther, a guard with at most this range hits nothing in the square. */
const SHORT_RANGE = FAR - HALF - 2;
/** From just outside the square, a guard with this range hits all of it. */
const LONGEST_RANGE = 15;

/** Where the six masks of a guard are in the table. Those at 0 are empty. */
function indexOf(range: number, move: number, x: number, y: number): number {
  const col = x + FAR;
  const row = y + FAR;
  // All bits if both are from 0 to 15, and none if not. A branch here would often be mispredicted.
  const isNear = (((col | row) >>> 4) - 1) >> 31;
  return ((range << 14) | (move << 11) | (row << 7) | (col << 3)) & isNear;
}

/**
 * A guard with a long range is looked up as if it stood just outside the square, with its range cut by
 * the distance that it was moved. It hits the same cells of the square.
 */
function indexOfLong(range: number, move: number, x: number, y: number): number {
  const nearX = clamp(x, -HALF - 1, HALF + 1);
  const nearY = clamp(y, -HALF - 1, HALF + 1);
  const left = range - Math.abs(x - nearX) - Math.abs(y - nearY);
  return left < 0 ? 0 : indexOf(Math.min(left, LONGEST_RANGE), move, nearX, nearY);
}

const TABLE = new Int32Array(indexOf(LONGEST_RANGE + 1, 0, -FAR, -FAR));
let isTableFilled = false;

function fillTable(): void {
  for (let range = 0; range <= LONGEST_RANGE; range++) {
    const far = range > SHORT_RANGE ? HALF + 1 : FAR - 1;
    for (let move = 0; move < ACROSS.length; move++) {
      for (let y = -far; y <= far; y++) {
        for (let x = -far; x <= far; x++) {
          const at = indexOf(range, move, x, y);
          fillLayer(at, range, x, y);
          fillLayer(at + 2, range, x + ACROSS[move]!, y + DOWN[move]!);
          fillLayer(at + 4, 0, x, y);
        }
      }
    }
  }
  isTableFilled = true;
}

function fillLayer(at: number, range: number, x: number, y: number): void {
  for (let row = 0; row < SIDE; row++) {
    for (let col = 0; col < SIDE; col++) {
      if (!inRange(range, row - HALF - y, col - HALF - x)) continue;
      if (col <= HALF) TABLE[at]! |= 1 << (8 * col + row);
      if (col >= HALF) TABLE[at + 1]! |= 1 << (8 * (col - HALF) + row);
    }
  }
}

export class Overlay {
  #nowLeft = 0;
  #nowRight = 0;
  #nextLeft = 0;
  #nextRight = 0;
  #guardsLeft = 0;
  #guardsRight = 0;

  constructor() {
    if (!isTableFilled) fillTable();
  }

  /** Takes in the guards as a player at this column and row sees them. */
  update({ numbers, ranges, row, count, yShift }: Guards, playerX: number, playerY: number): void {
    let nowLeft = 0;
    let nowRight = 0;
    let nextLeft = 0;
    let nextRight = 0;
    let guardsLeft = 0;
    let guardsRight = 0;
    for (let index = 0; index < count; index++) {
      const guard = numbers[row + index]!;
      const x = xOf(guard, yShift) - playerX;
      const y = yOf(guard, yShift) - playerY;
      const range = numbers[ranges + index]!;
      const move = moveOf(guard);
      const at = range > SHORT_RANGE ? indexOfLong(range, move, x, y) : indexOf(range, move, x, y);
      nowLeft |= TABLE[at]!;
      nowRight |= TABLE[at + 1]!;
      nextLeft |= TABLE[at + 2]!;
      nextRight |= TABLE[at + 3]!;
      guardsLeft |= TABLE[at + 4]!;
      guardsRight |= TABLE[at + 5]!;
    }
    this.#nowLeft = nowLeft;
    this.#nowRight = nowRight;
    this.#nextLeft = nextLeft;
    this.#nextRight = nextRight;
    this.#guardsLeft = guardsLeft;
    this.#guardsRight = guardsRight;
  }

  /** What the guards add to the code of the player's cell, or of one next to it. */
  codeAt(x: number, y: number): number {
    // Columns 2, 3 and 4, as three bytes.
    const middle = (this.#leftOf(HALF + y) >> 16) | (this.#rightOf(HALF + y) << 8);
    return (middle >> (8 * (x + 1))) & 0xff;
  }

  /** Adds itself to the 7×7 view of a bare board that stands in `target`, from byte `at` on. */
  drawOver(target: DataView, at: number): void {
    // Only the rows in which some column is hit need any change.
    let rows = this.#nowLeft | this.#nowRight | this.#nextLeft | this.#nextRight;
    rows |= rows >> 16;
    for (rows = (rows | (rows >> 8)) & 0xff; rows !== 0; rows &= rows - 1) {
      const row = 31 - Math.clz32(rows & -rows);
      const from = at + row * SIDE;
      const left = target.getInt32(from, true) | this.#leftOf(row);
      const right = target.getInt32(from + HALF, true) | this.#rightOf(row);
      target.setInt32(from, left, true);
      target.setInt32(from + HALF, right, true);
    }
  }

  #leftOf(row: number): number {
    return join(this.#nowLeft >> row, this.#nextLeft >> row, this.#guardsLeft >> row);
  }

  #rightOf(row: number): number {
    return join(this.#nowRight >> row, this.#nextRight >> row, this.#guardsRight >> row);
  }
}

/** The codes of four cells, from the lowest bit of each byte of the three layers. */
function join(now: number, next: number, guards: number): number {
  return (
    Math.imul(now & BYTES, NOW) | Math.imul(next & BYTES, NEXT) | Math.imul(guards & BYTES, GUARD)
  );
}
