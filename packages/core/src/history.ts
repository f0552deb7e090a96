import { clamp } from './clamp.ts';
import type { Rules } from './rules.ts';
import { replay } from './moves.ts';

/** Keeping every state of a long game would take gigabytes; replaying this few is unnoticeable. */
const TURNS_PER_SNAPSHOT = 128;

/** A line of moves and a place in it. */
export class History<State> {
  readonly #rules: Rules<State>;
  readonly #snapshots: State[];
  readonly #moves: string[] = [];
  #turn = 0;
  #state: State;

  /** Stands at the end of `moves`. Any that come after the game's end are dropped. */
  constructor(rules: Rules<State>, start: State, moves = '') {
    this.#rules = rules;
    this.#snapshots = [start];
    this.#state = start;
    for (const move of moves) if (!this.play(move)) break;
  }

  get state(): State {
    return this.#state;
  }

  get turn(): number {
    return this.#turn;
  }

  /** Counts undone moves too. */
  get length(): number {
    return this.#moves.length;
  }

  /** The first `count` moves, undone or not. */
  moves(count = this.length): string {
    return this.#moves.slice(0, count).join('');
  }

  /** Makes a move in place of any that were undone. False if the game is over. */
  play(move: string): boolean {
    if (this.#rules.status(this.#state) !== 'playing') return false;
    this.#state = this.#rules.step(this.#state, move);
    this.forgetUndone();
    this.#turn = this.#moves.push(move);
    if (this.#turn % TURNS_PER_SNAPSHOT === 0) this.#snapshots.push(this.#state);
    return true;
  }

  forgetUndone(): void {
    if (this.#turn === this.#moves.length) return;
    this.#moves.length = this.#turn;
    this.#snapshots.length = Math.floor(this.#turn / TURNS_PER_SNAPSHOT) + 1;
  }

  seek(turn: number): void {
    this.#turn = clamp(turn, 0, this.length);
    this.#state = this.stateAt(this.#turn);
  }

  stateAt(turn: number): State {
    const snapshot = Math.floor(turn / TURNS_PER_SNAPSHOT);
    const since = this.#moves.slice(snapshot * TURNS_PER_SNAPSHOT, turn).join('');
    return replay(this.#rules, this.#snapshots[snapshot]!, since).state;
  }
}
