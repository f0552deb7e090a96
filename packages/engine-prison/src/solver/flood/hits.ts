// For each delay, the cells that a guard hits at the turn when a run with that delay is there.
//
// A guard is given a delay too: that of a run that would meet it. The cells that it hits at one turn
// differ in progress, so they go into different sets. For a guard of range 2 with delay 5:
//
//              7
//            7 6 5
//          7 6 5 4 3
//            5 4 3
//              3
//
// A guard's delay never falls from turn to turn. So each set depends on only a few turns of each
// guard, and a guard is followed only as far as the flood has got.

import { reachAcross } from '../../rules.ts';
import type { State } from '../../state.ts';
import type { BitMap } from '../bit-map.ts';
import { SetsByDelay } from './sets-by-delay.ts';

export class Hits {
  readonly #from: State;
  readonly #map: BitMap;
  readonly #sets: SetsByDelay;
  /** The start's row plus its column, on the mirrored map. */
  readonly #origin: number;
  /** By guard, the first turn that is not drawn yet. */
  readonly #turns: number[];
  /** The last delay whose set is complete. */
  #complete = -1;

  constructor(from: State, map: BitMap) {
    this.#from = from;
    this.#map = map;
    this.#sets = new SetsByDelay(map);
    this.#origin = map.rowPlusCol(map.bitOf(from));
    this.#turns = from.level.patrols.map(() => 0);
  }

  /** The sets, complete up to a delay. */
  through(delay: number): SetsByDelay {
    if (delay > this.#complete) {
      // Drawing a little ahead saves visits to each guard.
      this.#complete = delay + (delay >> 2);
      for (let guard = 0; guard < this.#turns.length; guard++) this.#follow(guard);
    }
    this.#sets.makeRoom(delay);
    return this.#sets;
  }

  /** Draws a guard turn by turn, until all that it hits lies past the complete sets. */
  #follow(guard: number): void {
    const { level, tick } = this.#from;
    const { range } = level.patrols[guard]!;
    this.#sets.makeRoom(this.#complete + 2 * range);
    let turn = this.#turns[guard]!;
    for (; ; turn++) {
      const position = level.timeline.positionOf(tick + turn, guard);
      const row = this.#map.rowOf(position.row);
      const col = this.#map.colOf(position.col);
      const delay = turn - (row + col - this.#origin);
      if (delay - range > this.#complete) break;
      // The flood reads no set before that of delay -1. A guard's delay rises by 2 a turn at most,
      // so one that is far ahead of every run is skipped for many turns at once.
      const tooEarlyBy = -1 - (delay + range);
      if (tooEarlyBy > 0) turn += (tooEarlyBy - 1) >> 1;
      else this.#draw(row, col, range, delay);
    }
    this.#turns[guard] = turn;
  }

  /** Marks what a guard hits. A cell one step down or right has one less delay. */
  #draw(row: number, col: number, range: number, delay: number): void {
    const { width, height, stride } = this.#map;
    const { words, wordsPerSet } = this.#sets;
    const ownSet = this.#sets.startOf(delay);
    const lastDown = Math.min(range, height - 1 - row);
    for (let down = Math.max(-range, -row); down <= lastDown; down++) {
      const reach = reachAcross(range, down);
      const first = Math.max(col - reach, 0);
      const last = Math.min(col + reach, width - 1);
      // Where this row begins in the set of the cell that is hit.
      let line = ownSet - (down + first - col) * wordsPerSet + (row + down + 1) * stride;
      for (let hit = first; hit <= last && line >= 0; hit++, line -= wordsPerSet)
        words[line + (hit >> 5)]! |= 1 << hit;
    }
  }
}
