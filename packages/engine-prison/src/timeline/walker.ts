import type { Patrol } from '../guards.ts';
import type { Grid } from '../map.ts';
import { FLOOR, GUARD, guardMayEnter, offsetOf, WALL } from '../rules.ts';
import { bytes, ints } from '../slab.ts';

/** A row and a column in one small integer: `row << shift | col`. */
export type Place = number;

/** Bits enough for the length of the longest patrol. */
const BACK_BITS = 10;

/** Leaves a spare column, so that a step off either side is no place on the map. */
export function placeShift(width: number): number {
  return 32 - Math.clz32(width);
}

/** Moves guards by the rules. */
export class Walker {
  readonly shift: number;
  /** By guard, how many moves it has. */
  readonly patrolLengths: number[] = [];
  /** How many guards have moves that do not lead back to where they began. */
  readonly drifters: number = 0;
  /** Whether the last walk entered a place that has a claim. */
  hasEnteredClaim = false;
  /** By place: 0, or 1 plus the number of a guard whose loop uses that place. */
  #claims: Int16Array | undefined;
  /** By place plus `#margin`, `FLOOR` where a guard may step. A guard with no moves is a wall here. */
  readonly #tiles: Uint8Array;
  readonly #margin: number;
  /**
   * First a word for each guard, where `walk` keeps the index of its next move. Then all the patrols,
   * each move as `step << BACK_BITS`. A patrol's last move also holds its length, to go back by.
   */
  readonly #moves: Int32Array;
  /** By guard, the index of its first move. */
  readonly #firstMoves: number[] = [];

  constructor(grid: Grid, patrols: readonly Patrol[]) {
    const shift = (this.shift = placeShift(grid.width));
    const margin = (this.#margin = 1 << shift);
    const tiles = (this.#tiles = withMargins(grid, margin));
    const all = (this.#moves = ints(patrols.reduce((sum, { moves }) => sum + moves.length + 1, 0)));
    let at = patrols.length;
    for (const { row, col, moves } of patrols) {
      this.patrolLengths.push(moves.length);
      this.#firstMoves.push(at);
      let drift = 0;
      for (let phase = 0; phase < moves.length; phase++) {
        const offset = offsetOf(moves[phase]!);
        const step = (offset.row << shift) + offset.col;
        all[at++] = step << BACK_BITS;
        drift += step;
      }
      if (drift !== 0) this.drifters++;
      if (moves === '') tiles[(row << shift) + col + margin] = GUARD;
      else all[at - 1]! |= moves.length;
    }
  }

  get claims(): Int16Array {
    return (this.#claims ??= new Int16Array(this.#tiles.length));
  }

  /** What a guard's move at a tick adds to its place, unless it is blocked. */
  stepOf(guard: number, tick: number): number {
    return this.#moves[this.#moveAt(guard, tick)]! >> BACK_BITS;
  }

  /** Whether only a guard that moves could block a step to a place, which may be just off the map. */
  isOpen(place: Place): boolean {
    return guardMayEnter(this.#tiles[place + this.#margin]!);
  }

  /**
   * Fills `places` with those of some guards from tick `first` on, a tick after another.
   * They move in order, each blocked by the others where they stand at that moment.
   */
  walk(
    guards: readonly number[],
    start: readonly Place[],
    first: number,
    places: Int32Array,
  ): void {
    const tiles = this.#tiles;
    const moves = this.#moves;
    const claims = this.#claims;
    // The loop below runs once for each guard and tick. Each `| 0` saves a check for overflow in it.
    const margin = this.#margin | 0;
    const count = guards.length | 0;
    const end = (places.length - count) | 0;
    for (let slot = 0; slot < count; slot++) {
      tiles[(places[slot] = start[slot]!) + margin] = GUARD;
      moves[slot] = this.#moveAt(guards[slot]!, first);
    }
    let claimsMet = 0;
    for (let at = 0, slot = 0; at < end; at++) {
      const place = places[at]!;
      const index = moves[slot]!;
      const move = moves[index]!;
      const step = move >> BACK_BITS;
      moves[slot] = index + 1 - (move & ((1 << BACK_BITS) - 1));
      if (++slot === count) slot = 0;
      // The two tiles are swapped with no branch, which a processor would often mispredict. If the
      // step is blocked, neither tile is floor before or after, and only that matters.
      const here = (place + margin) | 0;
      const tile = (tiles[here] = tiles[(here + step) | 0]!);
      tiles[(here + step) | 0] = GUARD;
      const next = (places[(at + count) | 0] = (place + (step & -guardMayEnter(tile))) | 0);
      if (claims !== undefined) claimsMet |= claims[next]!;
    }
    for (let at = end; at < end + count; at++) tiles[places[at]! + margin] = FLOOR;
    this.hasEnteredClaim = claimsMet !== 0;
  }

  #moveAt(guard: number, tick: number): number {
    return this.#firstMoves[guard]! + (tick % this.patrolLengths[guard]!);
  }
}

/** The tiles in rows of `pitch`, with no floor beside a row or in a further row above and below. */
function withMargins({ width, height, tiles }: Grid, pitch: number): Uint8Array {
  const wider = bytes((height + 2) * pitch);
  wider.set(tiles);
  for (let row = height; row > 0; row--) {
    wider.copyWithin(row * pitch, (row - 1) * width, row * width);
    wider[row * pitch + width] = wider[(row + 1) * pitch - 1] = WALL;
  }
  return wider.fill(WALL, 0, pitch);
}
