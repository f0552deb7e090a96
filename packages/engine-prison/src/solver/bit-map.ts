import type { Level } from '../level.ts';
import { playerMayEnter, reachAcross } from '../rules.ts';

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
  /** The open cells' bits, by how many moves they are from the exit if no guard walked. */
  readonly byDistance: Int32Array;
  /** Where in `byDistance` each distance begins, and where the last one ends. */
  readonly rings: readonly number[];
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
  const { width, height, tiles, exit } = level;
  const stride = (width >> 5) + 1;
  const open = new Int32Array((height + 2) * stride);
  for (let row = 0, cell = 0; row < height; row++) {
    for (let word = 0; word < stride; word++) {
      let bits = 0;
      const count = Math.min(32, width - 32 * word);
      for (let bit = 0; bit < count; bit++) bits |= +playerMayEnter(tiles[cell++]!) << bit;
      open[(row + 1) * stride + word] = bits;
    }
  }

  const bumpable = new Int32Array(open.length);
  for (let word = stride; word < open.length - stride; word++) {
    const left = (open[word]! << 1) | (open[word - 1]! >>> 31);
    const right = (open[word]! >>> 1) | (open[word + 1]! << 31);
    bumpable[word] = ~(left & right & open[word - stride]! & open[word + stride]!);
  }
  // The range of a guard that never moves is as good as a wall, though none to bump.
  for (const { row, col, range, moves } of level.patrols) {
    if (moves === '') clearRange(open, width, row, col, range, 0, height - 1);
  }

  const unvisited = open.slice();
  const byDistance = new Int32Array(tiles.length);
  const rings = [0];
  let count = visit(unvisited, byDistance, 0, bitOf(stride, exit.row, exit.col));
  for (let next = 0; next < count;) {
    const end = count;
    rings.push(end);
    for (; next < end; next++) {
      const bit = byDistance[next]!;
      count = visit(unvisited, byDistance, count, bit - 1);
      count = visit(unvisited, byDistance, count, bit + 1);
      count = visit(unvisited, byDistance, count, bit - 32 * stride);
      count = visit(unvisited, byDistance, count, bit + 32 * stride);
    }
  }
  for (let word = 0; word < open.length; word++) open[word]! &= ~unvisited[word]!;
  return { stride, open, bumpable, byDistance, rings };
}

function visit(unvisited: Int32Array, queue: Int32Array, count: number, bit: number): number {
  const word = unvisited[bit >> 5]!;
  if ((word & (1 << bit)) === 0) return count;
  unvisited[bit >> 5] = word ^ (1 << bit);
  queue[count] = bit;
  return count + 1;
}

/** The moves from a bit to the exit if no guard walked; Infinity if it is not open. */
export function distanceOf({ open, byDistance, rings }: BitMap, bit: number): number {
  if ((open[bit >> 5]! & (1 << bit)) === 0) return Infinity;
  const index = byDistance.indexOf(bit);
  return rings.findIndex((begin) => begin > index) - 1;
}

/** Removes from a set the cells at one distance from the exit. */
export function clearRing(set: Int32Array, { byDistance, rings }: BitMap, distance: number): void {
  if (distance < 0 || distance + 1 >= rings.length) return;
  for (let index = rings[distance]!, end = rings[distance + 1]!; index < end; index++) {
    const bit = byDistance[index]!;
    set[bit >> 5]! &= ~(1 << bit);
  }
}

/** The rows and columns that a set can have cells in, all included. They may reach off the map. */
export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/**
 * Removes from a set what the guards that walk hit before and after their move. Gives the work
 * done, in about the time that a state takes.
 */
export function clearRanges(
  set: Int32Array,
  box: Box,
  { patrols, width, height, timeline }: Level,
  tick: number,
): number {
  let work = patrols.length;
  const top = Math.max(0, box.top);
  const bottom = Math.min(height - 1, box.bottom);
  for (let guard = 0; guard < patrols.length; guard++) {
    const { range, moves } = patrols[guard]!;
    const { row, col } = timeline.positionOf(tick, guard);
    const far = range + 1;
    if (row + far < top || row - far > bottom || col + far < box.left || col - far > box.right)
      continue;
    if (moves === '') continue;
    clearRange(set, width, row, col, range, top, bottom);
    const after = timeline.positionOf(tick + 1, guard);
    clearRange(set, width, after.row, after.col, range, top, bottom);
    work += (Math.min(range, bottom - top) * (32 + Math.min(range, width))) >> 8;
  }
  return work;
}

function clearRange(
  set: Int32Array,
  width: number,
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
