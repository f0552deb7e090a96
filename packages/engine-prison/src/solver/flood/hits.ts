// The cells that the guards hit, by delay. A cell that is hit at some turn goes into the set whose
// delay is that turn less the cell's progress.
//
// A guard is given a delay too: that of a run that would meet it. The cells that it hits at one turn
// differ in progress, so each diagonal goes into a set of its own. For a guard of range 2 with delay 5:
//
//              7
//            7 6 5
//          7 6 5 4 3
//            5 4 3
//              3
//
// A guard's delay never falls from turn to turn. So each set depends on only a few turns of each
// guard, and a guard is followed only as far as the flood has got.

import type { State } from '../../state.ts';
import type { BitMap } from '../bit-map.ts';
import { SetsByDelay } from './sets-by-delay.ts';

export class Hits {
  readonly #from: State;
  readonly #map: BitMap;
  readonly #sets: SetsByDelay;
  /** The start's row plus its column, on the mirrored map. */
  readonly #origin: number;
  /** Later turns are left undrawn, and so seem safe. No win that the flood can find lasts so long. */
  readonly #lastTurn: number;
  /** By guard, the first turn that is not drawn yet. */
  readonly #turns: number[];
  /** The last delay whose set is complete. */
  #complete = -1;

  constructor(from: State, map: BitMap, lastTurn: number) {
    this.#from = from;
    this.#map = map;
    this.#lastTurn = lastTurn;
    this.#sets = new SetsByDelay(map);
    this.#origin = map.rowPlusCol(map.bitOf(from));
    this.#turns = from.level.patrols.map(() => 0);
  }

  /** The sets, complete up to a delay. */
  through(delay: number): SetsByDelay {
    if (delay > this.#complete) {
      // Drawing a little ahead saves visits to each guard.
      this.#complete = delay + (delay >> 2);
      // The margin is the longest range, and a guard's diagonals span twice its range.
      this.#sets.makeRoom(this.#complete + 2 * this.#map.margin);
      for (let guard = 0; guard < this.#turns.length; guard++) this.#follow(guard);
    }
    return this.#sets;
  }

  /** Draws a guard turn by turn, until all that it hits lies past the complete sets. */
  #follow(guard: number): void {
    const { level, tick } = this.#from;
    const { range } = level.patrols[guard]!;
    const { tracks } = level.timeline;
    const { shift } = tracks.walker;
    const map = this.#map;
    const sets = this.#sets;
    let turn = this.#turns[guard]!;
    for (; turn <= this.#lastTurn; turn++) {
      const place = tracks.placeOn(tracks.pageAt(tick + turn), tick + turn, guard);
      const row = map.rowOf(place >> shift);
      const col = map.colOf(place & ((1 << shift) - 1));
      const delay = turn - (row + col - this.#origin);
      if (delay - range > this.#complete) break;
      // The flood reads no set before that of delay -1. A guard's delay rises by 2 a turn at most,
      // so one that is far ahead of every run is skipped for many turns at once.
      const tooEarlyBy = -1 - (delay + range);
      if (tooEarlyBy > 0) turn += (tooEarlyBy - 1) >> 1;
      else draw(sets, 32 * map.stride, row, col, range, delay);
    }
    this.#turns[guard] = turn;
  }
}

/**
 * Marks the diamond that a guard hits. Each of its diagonals belongs to the set of another delay.
 * They are drawn in pairs, from the diamond's top left edge on, and each from its top cell down.
 */
function draw(
  sets: SetsByDelay,
  bitsPerRow: number,
  row: number,
  col: number,
  range: number,
  delay: number,
): void {
  const { words } = sets;
  const downAndLeft = bitsPerRow - 1;
  // A step right leads to the next diagonal, which is in the set before.
  const toNextDiagonal = 1 - 32 * sets.wordsPerSet;
  const lowest = Math.max(-1, delay - range);
  let top = 32 * sets.startOf(delay + range) + (row - range + 1) * bitsPerRow + col;
  for (let itsDelay = delay + range; itsDelay >= lowest; itsDelay -= 2) {
    // The second diagonal is one cell shorter. The last of all has no second.
    const toSecond = itsDelay > lowest ? toNextDiagonal : 0;
    words[top >> 5]! |= 1 << top;
    for (let cells = range, bit = top + downAndLeft; cells > 0; cells--, bit += downAndLeft) {
      const second = bit + toSecond;
      words[bit >> 5]! |= 1 << bit;
      words[second >> 5]! |= 1 << second;
    }
    top += 2 * toNextDiagonal + downAndLeft;
  }
}
