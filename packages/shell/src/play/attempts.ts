import { History, type Rules } from '@tileturn/core';

export interface SavedAttempts {
  /** A restart begins a new attempt, and undo leads back into the one before. */
  readonly attempts: readonly { readonly moves: string; readonly hinted: boolean }[];
  /** Where the player stands; all that follows can be redone. */
  readonly attempt: number;
  readonly turn: number;
}

const FRESH: SavedAttempts = { attempts: [{ moves: '', hinted: false }], attempt: 0, turn: 0 };

interface Attempt {
  readonly history: History<unknown>;
  hinted: boolean;
}

/** All that a player has done on a level, with unlimited undo and redo across restarts. */
export class Attempts {
  readonly #rules: Rules<unknown>;
  readonly #start: unknown;
  readonly #all: Attempt[];
  #index: number;

  constructor(rules: Rules<unknown>, start: unknown, saved = FRESH) {
    this.#rules = rules;
    this.#start = start;
    this.#all = saved.attempts.map(({ moves, hinted }) => ({
      history: new History(rules, start, moves),
      hinted,
    }));
    this.#index = saved.attempt;
    this.current.history.seek(saved.turn);
  }

  get current(): Attempt {
    return this.#all[this.#index]!;
  }

  /** Those of the current attempt, up to where the player stands. */
  get moves(): string {
    const { history } = this.current;
    return history.moves(history.turn);
  }

  get canUndo(): boolean {
    return this.current.history.turn > 0 || this.#index > 0;
  }

  get canRedo(): boolean {
    const { turn, length } = this.current.history;
    return turn < length || this.#index < this.#all.length - 1;
  }

  play(move: string): void {
    if (this.current.history.play(move)) this.#all.length = this.#index + 1;
  }

  undo(): void {
    const { history } = this.current;
    if (history.turn > 0) history.seek(history.turn - 1);
    else if (this.#index > 0) this.#all[--this.#index]!.history.seek(Infinity);
  }

  redo(): void {
    const { history } = this.current;
    if (history.turn < history.length) history.seek(history.turn + 1);
    else if (this.canRedo) this.#all[++this.#index]!.history.seek(0);
  }

  restart(): void {
    const { history, hinted } = this.current;
    if (history.turn === 0 && !hinted) return;
    history.forgetUndone();
    this.#all.length = ++this.#index;
    this.#all.push({ history: new History(this.#rules, this.#start), hinted: false });
  }

  save(): SavedAttempts {
    return {
      attempts: this.#all.map(({ history, hinted }) => ({ moves: history.moves(), hinted })),
      attempt: this.#index,
      turn: this.current.history.turn,
    };
  }
}
