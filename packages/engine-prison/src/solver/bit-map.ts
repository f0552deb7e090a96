import type { Level } from '../level.ts';
import { playerMayEnter, reachAcross } from '../rules.ts';
import type { Frame } from '../timeline.ts';

export const UNREACHABLE = 0x3fffffff;

/**
 * A level as sets of cells, 32 to a word. A blank row above and below, and at least one blank
 * column on the right, let a set be shifted in any direction with no test for the edge.
 */
export interface BitMap {
  /** Words to a row. */
  readonly stride: number;
  /** Cells where the player can stand, and from which the exit is not cut off. */
  readonly open: Int32Array;
  /** Cells next to a wall or the edge, where the player can wait. */
  readonly bumpable: Int32Array;
  /** For each bit, the moves to the exit if no guard that walks were there. */
  readonly distance: Int32Array;
  /** For each word, the least of its distances. */
  readonly nearest: Int32Array;
}

export function bitOf(stride: number, row: number, col: number): number {
  return (row + 1) * stride * 32 + col;
}

const known = new WeakMap<Level, BitMap>();

export function bitMapOf(level: Level): BitMap {
  let map = known.get(level);
  if (!map) known.set(level, (map = build(level)));
  return map;
}

function build(level: Level): BitMap {
  const { width, height, tiles } = level;
  const stride = (width >> 5) + 1;
  const words = (height + 2) * stride;
  // One allocation for all: on a small level, allocating costs more than searching.
  const memory = new Int32Array(36 * words + width * height);
  const [open, bumpable, nearest, unvisited] = [0, 1, 2, 3].map((index) =>
    memory.subarray(index * words, (index + 1) * words),
  ) as [Int32Array, Int32Array, Int32Array, Int32Array];
  const distance = memory.subarray(4 * words, 36 * words).fill(UNREACHABLE);
  const queue = memory.subarray(36 * words);
  nearest.fill(UNREACHABLE);

  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (playerMayEnter(tiles[row * width + col]!))
        unvisited[(row + 1) * stride + (col >> 5)]! |= 1 << col;
    }
  }
  for (let word = stride; word < words - stride; word++) {
    const left = (unvisited[word]! << 1) | (unvisited[word - 1]! >>> 31);
    const right = (unvisited[word]! >>> 1) | (unvisited[word + 1]! << 31);
    bumpable[word] = ~(left & right & unvisited[word - stride]! & unvisited[word + stride]!);
  }
  // The range of a guard that never moves is as good as a wall, though none to bump.
  for (const { row, col, range, moves } of level.patrols) {
    if (moves === '') clearRange(unvisited, level, row, col, range, 0, height - 1);
  }

  let queued = 0;
  function visit(bit: number, moves: number): void {
    const word = bit >> 5;
    if ((unvisited[word]! & (1 << bit)) === 0) return;
    unvisited[word]! ^= 1 << bit;
    if (open[word] === 0) nearest[word] = moves;
    open[word]! |= 1 << bit;
    distance[bit] = moves;
    queue[queued++] = bit;
  }
  visit(bitOf(stride, level.exit.row, level.exit.col), 0);
  for (let next = 0; next < queued; next++) {
    const bit = queue[next]!;
    const moves = distance[bit]! + 1;
    visit(bit - 1, moves);
    visit(bit + 1, moves);
    visit(bit - 32 * stride, moves);
    visit(bit + 32 * stride, moves);
  }
  return { stride, open, bumpable, distance, nearest };
}

/** Removes from a set what the guards of a frame hit, between two rows. */
export function clearRanges(
  set: Int32Array,
  level: Level,
  frame: Frame,
  top: number,
  bottom: number,
): void {
  const { patrols } = level;
  const { places } = frame;
  for (let guard = 0; guard < patrols.length; guard++) {
    clearRange(
      set,
      level,
      places[2 * guard]!,
      places[2 * guard + 1]!,
      patrols[guard]!.range,
      top,
      bottom,
    );
  }
}

function clearRange(
  set: Int32Array,
  { width }: Level,
  row: number,
  col: number,
  range: number,
  top: number,
  bottom: number,
): void {
  const stride = (width >> 5) + 1;
  const last = Math.min(bottom, row + range);
  for (let each = Math.max(top, row - range); each <= last; each++) {
    const reach = reachAcross(range, each - row);
    const left = Math.max(0, col - reach);
    const right = Math.min(width - 1, col + reach);
    const rowStart = (each + 1) * stride;
    let word = rowStart + (left >> 5);
    let hit = -1 << left;
    for (; word < rowStart + (right >> 5); hit = -1) set[word++]! &= ~hit;
    set[word]! &= ~(hit & (-1 >>> (31 - (right & 31))));
  }
}
