import type { View } from '@tileturn/core';
import { ints } from '../slab.ts';
import type { State } from '../state.ts';
import { firstOf } from '../bits.ts';
import { clearHits, has, type BitMap } from './bit-map.ts';
import type { Layers } from './layers.ts';
import { AT_EXIT, rowOf, terrainOf, type Terrain } from './terrain.ts';
import { traceBack } from './trace-back.ts';

/** The guards near the player are listed again after this many ticks. It must divide `PAGE`. */
const NEAR_TICKS = 16;

/** Breadth-first search on bit sets. A layer is the cells where the player can be alive after a move. */
export class Sweep {
  escaped = false;
  /** Whether some layer has lost a cell to `prune` or `keepAtMost`. */
  hasPruned = false;
  readonly #from: State;
  readonly #map: BitMap;
  readonly #terrain: Terrain;
  readonly #cells: Int32Array;
  /** Those of the cells that `prune` has left. */
  readonly #allowed: Int32Array;
  readonly #layers: Layers;
  readonly #exit: number;
  /** Scratch space: the next layer, and which of its words are in use. */
  readonly #reached: Int32Array;
  readonly #touched: Int32Array;
  /** The first so many cells of `byDistance` are still allowed. */
  #allowedCount: number;
  #near: number[] = [];
  /** The timeline's tick for the newest layer. It wraps round once the guards repeat. */
  #tick: number;
  /** Once it has wrapped: by tick, the cells that were already visited. */
  #tried: Map<number, Int32Array> | undefined;

  /** Starts from a state, and keeps to a set of cells. */
  constructor(from: State, map: BitMap, cells: Int32Array, layers: Layers) {
    this.#from = from;
    this.#map = map;
    this.#terrain = terrainOf(from.level);
    this.#cells = cells;
    this.#layers = layers;
    this.#exit = map.bitOf(from.level.exit);
    this.#reached = ints(cells.length);
    this.#touched = ints(cells.length);
    this.#allowed = ints(cells.length);
    this.#allowed.set(cells);
    this.#allowedCount = this.#terrain.count;
    this.#tick = from.tick;
    const start = map.bitOf(from);
    layers.clear();
    layers.begin(1);
    layers.add(start >> 5, 1 << start);
  }

  get isOver(): boolean {
    return this.escaped || this.#layers.end === this.#layers.start;
  }

  /** The moves of the escape. */
  win(): string {
    return traceBack(this.#map, this.#exit, this.#layers.moves, this.#layers.reader());
  }

  /** Whether the newest layer has a cell within so many moves of the exit. */
  isWithin(moves: number): boolean {
    const { pitch, distances } = this.#terrain;
    const { stride } = this.#map;
    const { pairs, start, end } = this.#layers;
    for (let at = start; at < end; at += 2) {
      const first = Math.floor(pairs[at]! / stride) * pitch + 32 * (pairs[at]! % stride);
      for (let bits = pairs[at + 1]!; bits !== 0; bits &= bits - 1)
        if (distances[first + firstOf(bits)]! - AT_EXIT <= moves) return true;
    }
    return false;
  }

  /** From now on, allows only cells within so many moves of the exit. */
  prune(moves: number): void {
    const { pitch, distances, byDistance } = this.#terrain;
    const allowed = this.#allowed;
    // A row of the bit map is this much longer than one of the terrain.
    const padding = 32 * this.#map.stride - pitch;
    let count = this.#allowedCount;
    for (; count > 0 && distances[byDistance[count - 1]!]! - AT_EXIT > moves; count--) {
      const cell = byDistance[count - 1]!;
      const bit = cell + (rowOf(pitch, cell) + 1) * padding;
      allowed[bit >> 5]! &= ~(1 << bit);
    }
    this.#allowedCount = count;
  }

  /** Drops all but so many words of the newest layer. */
  keepAtMost(words: number): void {
    const layers = this.#layers;
    if (layers.end <= layers.start + 2 * words) return;
    layers.end = layers.start + 2 * words;
    this.hasPruned = true;
  }

  /** Adds a layer. Gives what that cost, in states. */
  advance(): number {
    const layers = this.#layers;
    const reached = this.#reached;
    const touched = this.#touched;
    const count = spread(layers, this.#map, reached, touched);
    let work = 2 + count + this.#clearHits(count);
    this.escaped = has(reached, this.#exit) && has(this.#cells, this.#exit);

    const before = this.#tick;
    this.#tick = this.#from.level.timeline.after(before);
    if (this.#tick <= before) this.#tried ??= new Map();
    let tried = this.#tried?.get(this.#tick);
    if (this.#tried && !tried) {
      this.#tried.set(this.#tick, (tried = ints(reached.length)));
      work += (reached.length >> 1) + 16;
    }

    layers.begin(count);
    const allowed = this.#allowed;
    const cells = this.#cells;
    let dropped = 0;
    for (let index = 0; index < count; index++) {
      const word = touched[index]!;
      let bits = reached[word]! & cells[word]!;
      reached[word] = 0;
      if (tried) {
        bits &= ~tried[word]!;
        tried[word]! |= bits;
      }
      dropped |= bits & ~allowed[word]!;
      bits &= allowed[word]!;
      if (bits !== 0) layers.add(word, bits);
    }
    this.hasPruned ||= dropped !== 0;
    return work;
  }

  /** Removes what the guards hit from the next layer, and gives the work done. */
  #clearHits(count: number): number {
    const { timeline, patrols, height } = this.#from.level;
    const { moves } = this.#layers;
    const { stride } = this.#map;
    const tick = this.#from.tick + moves;
    if (moves === 0 || tick % NEAR_TICKS === 0) {
      // The terrain has already ruled out what a guard with no moves hits.
      this.#near = timeline
        .guardsNear(tick, viewAround(this.#layers, stride, NEAR_TICKS))
        .filter((guard) => patrols[guard]!.moves !== '');
    }

    const touched = this.#touched;
    let least = touched[0]!;
    let most = 0;
    for (let index = 0; index < count; index++) {
      least = Math.min(least, touched[index]!);
      most = Math.max(most, touched[index]!);
    }
    const top = Math.max(0, ((least / stride) | 0) - 1);
    const bottom = Math.min(height - 1, ((most / stride) | 0) - 1);
    const { tracks } = timeline;
    const { shift } = tracks.walker;
    const page = tracks.pageAt(tick);
    let work = 2 * (this.#near.length + page.roster.walking.length);
    for (const guard of this.#near) {
      const range = tracks.ranges[guard]!;
      const before = tracks.placeOn(page, tick, guard);
      if ((before >> shift) + range + 1 < top || (before >> shift) - range - 1 > bottom) continue;
      const after = tracks.placeOn(page, tick + 1, guard);
      work += 2 * clearHits(this.#reached, stride, shift, range, before, after, top, bottom);
    }
    return work >> 3;
  }
}

/** The set of the cells whose entry in the terrain's `distances` is at least some value, and no wall. */
export function cellsFrom(least: number, { pitch, distances }: Terrain, map: BitMap): Int32Array {
  const set = ints(map.floor.length);
  for (let word = 0, cell = 0; word < set.length;) {
    for (let left = pitch; left > 0; left -= 32, word++) {
      let bits = 0;
      for (let bit = 0, count = Math.min(32, left); bit < count; bit++)
        bits |= +(distances[cell++]! >= least) << bit;
      set[word] = bits & map.floor[word]!;
    }
  }
  return set;
}

/** Marks every cell one move from the newest layer, lists the words marked, and counts them. */
function spread(
  { pairs, start, end }: Layers,
  { stride, bumpable }: BitMap,
  reached: Int32Array,
  touched: Int32Array,
): number {
  let count = 0;
  for (let at = start; at < end; at += 2) {
    const word = pairs[at]!;
    const bits = pairs[at + 1]!;
    const inRow = (bits << 1) | (bits >>> 1) | (bits & bumpable[word]!);
    count = mark(reached, touched, count, word - stride, bits);
    count = mark(reached, touched, count, word, inRow);
    count = mark(reached, touched, count, word + stride, bits);
    if (bits & 1) count = mark(reached, touched, count, word - 1, 1 << 31);
    if (bits < 0) count = mark(reached, touched, count, word + 1, 1);
  }
  return count;
}

function mark(
  reached: Int32Array,
  touched: Int32Array,
  count: number,
  word: number,
  bits: number,
): number {
  const before = reached[word]!;
  reached[word] = before | bits;
  if (before === 0) touched[count++] = word;
  return count;
}

/** A rectangle that holds every cell within so many moves of the newest layer. */
function viewAround({ pairs, start, end }: Layers, stride: number, moves: number): View {
  let [top, bottom, left, right] = [0x3fffffff, 0, 0x3fffffff, 0];
  for (let at = start; at < end; at += 2) {
    const row = ((pairs[at]! / stride) | 0) - 1;
    const col = 32 * (pairs[at]! % stride);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col + 31);
  }
  const [x, y] = [left - moves, top - moves];
  return { x, y, width: right + moves - x + 1, height: bottom + moves - y + 1 };
}
