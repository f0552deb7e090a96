import { isBelow } from '../state/checks.ts';
import { grouped, quoted } from '../words.ts';

/** Checks a step's actions before any is played, so that a refused step moves no game. */
export class Actions {
  /** Those of the last step that was accepted. */
  readonly taken: Uint8Array;
  readonly #moves: number;
  /** The same bytes, one by one and four at a time. */
  readonly #bytes: Uint8Array;
  readonly #words: Int32Array;

  constructor(count: number, moves: number) {
    this.taken = new Uint8Array(count);
    this.#moves = moves;
    this.#words = new Int32Array(Math.ceil(count / 4));
    this.#bytes = new Uint8Array(this.#words.buffer);
  }

  take(actions: ArrayLike<number>): void {
    const count = this.taken.length;
    if (actions?.length !== count) {
      throw new RangeError(`Expected one action for each game, ${grouped(count)} in all.`);
    }
    if (!(actions instanceof Uint8Array && this.#bitsOf(actions) < this.#moves)) {
      for (let game = 0; game < count; game++) this.#check(game, actions[game]);
    }
    this.taken.set(actions);
  }

  /** No action is larger than this. */
  #bitsOf(actions: Uint8Array): number {
    const words = this.#words;
    this.#bytes.set(actions);
    let bits = 0;
    for (let at = 0; at < words.length; at++) bits |= words[at]!;
    return (bits | (bits >> 8) | (bits >> 16) | (bits >> 24)) & 0xff;
  }

  #check(game: number, action: unknown): void {
    if (isBelow(action, this.#moves)) return;
    const expected = `an index into MOVES, from 0 to ${this.#moves - 1}`;
    throw new RangeError(`actions[${game}] is ${quoted(String(action))}, not ${expected}.`);
  }
}
