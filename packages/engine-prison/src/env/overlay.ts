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

import { withPlayer, type Viewpoint } from '@tileturn/core/env';
import { inRange } from '../rules.ts';
import { CELLS, DANGER } from './cells.ts';
import { ACROSS, DOWN } from './prisoner.ts';
import { moveOf, xOf, yOf, type Guards } from './tracks.ts';

export const SIDE = 7;
const HALF = 3;
const BYTES = 0x01010101;
const { guard: GUARD } = CELLS;
const { now: NOW, next: NEXT } = DANGER;

// A guard that is farther off than one cell outside the square is looked up as if it stood there, with
// its range cut by the difference. It hits the same cells of the square, and the table stays small.
const FARTHEST = HALF + 1;
/** A range of -1 hits nothing, and this one hits all the square from anywhere in the table. */
const LONGEST = 15;

/** Where the six masks of a guard are in the table. `x` and `y` count from the player. */
function indexOf(range: number, move: number, x: number, y: number): number {
  return ((((range + 1) * 5 + move) * 9 + y + FARTHEST) * 9 + x + FARTHEST) * 6;
}

const TABLE = new Int32Array(indexOf(LONGEST + 1, 0, -FARTHEST, -FARTHEST));
let isTableFilled = false;

function fillTable(): void {
  for (let range = 0; range <= LONGEST; range++) {
    for (let move = 0; move < ACROSS.length; move++) {
      for (let y = -FARTHEST; y <= FARTHEST; y++) {
        for (let x = -FARTHEST; x <= FARTHEST; x++) {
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

/** `Math.max(value, 0)` without a branch, which would often be mispredicted here. */
function positive(value: number): number {
  return value & ~(value >> 31);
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
      const pastX = positive(x - FARTHEST) - positive(-FARTHEST - x);
      const pastY = positive(y - FARTHEST) - positive(-FARTHEST - y);
      const cut = numbers[ranges + index]! - Math.abs(pastX) - Math.abs(pastY);
      const range = positive(cut + 1) - 1 - positive(cut - LONGEST);
      const at = indexOf(range, moveOf(guard), x - pastX, y - pastY);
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
    const row = HALF + y;
    const left = join(this.#nowLeft >> row, this.#nextLeft >> row, this.#guardsLeft >> row);
    const right = join(this.#nowRight >> row, this.#nextRight >> row, this.#guardsRight >> row);
    // Columns 2, 3 and 4, as three bytes.
    return (((left >> 16) | (right << 8)) >> (8 * (x + 1))) & 0xff;
  }

  /** Writes the 7×7 view of a player on a bare board into `target`, from byte `to` on. */
  draw(boards: DataView, { cell, pitch }: Viewpoint, target: DataView, to: number): void {
    const nowLeft = this.#nowLeft;
    const nowRight = this.#nowRight;
    const nextLeft = this.#nextLeft;
    const nextRight = this.#nextRight;
    const guardsLeft = this.#guardsLeft;
    const guardsRight = this.#guardsRight;
    for (let row = 0, from = cell - HALF * (pitch + 1); row < SIDE; row++, from += pitch) {
      const left = boards.getInt32(from, true);
      const right = boards.getInt32(from + HALF, true);
      const at = to + row * SIDE;
      target.setInt32(at, left | join(nowLeft >> row, nextLeft >> row, guardsLeft >> row), true);
      target.setInt32(
        at + HALF,
        right | join(nowRight >> row, nextRight >> row, guardsRight >> row),
        true,
      );
    }
    const centre = to + HALF * (SIDE + 1);
    target.setUint8(centre, withPlayer(target.getUint8(centre)));
  }
}

/** The codes of four cells, from the lowest bit of each byte of the three layers. */
function join(now: number, next: number, guards: number): number {
  return (
    Math.imul(now & BYTES, NOW) | Math.imul(next & BYTES, NEXT) | Math.imul(guards & BYTES, GUARD)
  );
}
