import { reachAcross } from '../rules.ts';
import type { Place } from '../timeline/walker.ts';
import { ints } from './ints.ts';
import { AT_EXIT, BLOCKED, CUT_OFF, rowOf, type Terrain } from './terrain.ts';

/**
 * A terrain as sets of cells, 32 to a word. Each row starts a word, and the terrain's blocked margin
 * lets a set be shifted in any direction.
 */
export interface BitMap {
  readonly terrain: Terrain;
  /** Words to a row. */
  readonly stride: number;
  /** Cells that have a distance to the exit. */
  readonly open: Int32Array;
  /** Those, and the cells that are only cut off from it. */
  readonly unwatched: Int32Array;
  /** Cells next to a wall or the edge, where the player can wait. */
  readonly bumpable: Int32Array;
}

export function bitOf({ terrain: { pitch }, stride }: BitMap, cell: number): number {
  return cell + (rowOf(pitch, cell) + 1) * (32 * stride - pitch);
}

/** The cells of one word of a set. */
export function cellsOf({ terrain, stride }: BitMap, word: number, bits: number): number[] {
  const first = Math.floor(word / stride) * terrain.pitch + 32 * (word % stride);
  const cells: number[] = [];
  for (; bits !== 0; bits &= bits - 1) cells.push(first + 31 - Math.clz32(bits & -bits));
  return cells;
}

export function has(set: Int32Array, bit: number): boolean {
  return (set[bit >> 5]! & (1 << bit)) !== 0;
}

const known = new WeakMap<Terrain, BitMap>();

export function bitMapOf(terrain: Terrain): BitMap {
  let map = known.get(terrain);
  if (!map) known.set(terrain, (map = build(terrain)));
  return map;
}

function build(terrain: Terrain): BitMap {
  const { pitch, distances } = terrain;
  const stride = (pitch + 31) >> 5;
  const words = (distances.length / pitch) * stride;
  const [open, unwatched, floor, bumpable] = [ints(words), ints(words), ints(words), ints(words)];
  for (let word = stride, cell = pitch; word < words - stride;) {
    for (let left = pitch; left > 0; left -= 32, word++) {
      let [openBits, cutOffBits, floorBits] = [0, 0, 0];
      for (let bit = 0, count = Math.min(32, left); bit < count; bit++) {
        const distance = distances[cell++]!;
        openBits |= +(distance >= AT_EXIT) << bit;
        cutOffBits |= +(distance === CUT_OFF) << bit;
        floorBits |= +(distance !== BLOCKED) << bit;
      }
      open[word] = openBits;
      unwatched[word] = openBits | cutOffBits;
      floor[word] = floorBits;
    }
  }
  for (let word = stride; word < words - stride; word++) {
    const left = (floor[word]! << 1) | (floor[word - 1]! >>> 31);
    const right = (floor[word]! >>> 1) | (floor[word + 1]! << 31);
    bumpable[word] = ~(left & right & floor[word - stride]! & floor[word + stride]!);
  }
  return { terrain, stride, open, unwatched, bumpable };
}

/**
 * Removes from some rows of a set what a guard hits before and after its move. Gives the words
 * that this took.
 */
export function clearHits(
  set: Int32Array,
  { stride }: BitMap,
  shift: number,
  range: number,
  before: Place,
  after: Place,
  top: number,
  bottom: number,
): number {
  // The two places share a row or a column, so together they hit what a short line of guards would.
  const [one, other] = [Math.min(before, after), Math.max(before, after)];
  const [upper, lower] = [one >> shift, other >> shift];
  const [leftmost, rightmost] = [one - (upper << shift), other - (lower << shift)];
  let words = 0;
  const last = Math.min(bottom, lower + range);
  for (let row = Math.max(top, upper - range); row <= last; row++) {
    const reach = reachAcross(range, row < lower ? upper - row : row - lower);
    const left = Math.max(0, leftmost - reach);
    const right = Math.min(32 * stride - 1, rightmost + reach);
    const rowStart = (row + 1) * stride;
    let word = rowStart + (left >> 5);
    let hit = -1 << left;
    for (; word < rowStart + (right >> 5); hit = -1, words++) set[word++]! &= ~hit;
    set[word]! &= ~(hit & (-1 >>> (31 - (right & 31))));
    words++;
  }
  return words;
}
