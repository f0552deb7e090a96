import { History, type Rules } from '@tileturn/core';

export interface SavedAttempts {
  /** A restart begins a new attempt, and undo leads back into the one before. */
  readonly attempts: readonly { readonly moves: string; readonly hinted: boolean }[];
  /** Where the player stands; all that follows can be redone. */
  readonly attempt: number;
  readonly turn: number;
}

export const FRESH: SavedAttempts = {
  attempts: [{ moves: '', hinted: false }],
  attempt: 0,
  turn: 0,
};

interface Attempt {
  readonly history: History<unknown>;
  hinted: boolean;
  /** Spans of turns that undo and redo take as one. They are not saved. */
  readonly walks: { readonly from: number; readonly to: number }[];
}

/** All that a player has done on a level, with unlimited undo and redo. No attempt is ever dropped. */
export class Attempts {
  readonly #begin: (moves: string, hinted: boolean) => Attempt;
  readonly #all: Attempt[];
  #index: number;

  constructor(rules: Rules<unknown>, start: unknown, saved = FRESH) {
    this.#begin = (moves, hinted) => ({
      history: new History(rules, start, moves),
      hinted,
      walks: [],
    });
    this.#all = saved.attempts.map(({ moves, hinted }) => this.#begin(moves, hinted));
    this.#index = saved.attempt;
    this.history.seek(saved.turn);
  }

  /** That of the current attempt. */
  get history(): History<unknown> {
    return this.#current.history;
  }

  get hinted(): boolean {
    return this.#current.hinted;
  }

  /** Those of the current attempt, up to where the player stands. */
  get moves(): string {
    return this.history.moves(this.history.turn);
  }

  get canUndo(): boolean {
    return this.history.turn > 0 || this.#index > 0;
  }

  get canRedo(): boolean {
    return this.history.turn < this.history.length || this.#index < this.#all.length - 1;
  }

  /** Whether an undo or a redo would lead into another attempt. */
  wouldCrossRestart(command: 'undo' | 'redo'): boolean {
    const { turn, length } = this.history;
    return command === 'undo' ? turn === 0 && this.canUndo : turn === length && this.canRedo;
  }

  /** Plays one move, or the moves of a walk. */
  play(moves: string): void {
    const { history, walks } = this.#current;
    const from = history.turn;
    for (const move of moves) history.play(move);
    if (history.turn === from) return;
    while (walks.length > 0 && walks.at(-1)!.to > from) walks.pop();
    if (history.turn > from + 1) walks.push({ from, to: history.turn });
  }

  undo(): void {
    const { history, walks } = this.#current;
    const { turn } = history;
    if (turn > 0) history.seek(walks.find(({ to }) => to === turn)?.from ?? turn - 1);
    // The attempt before stands where it was left.
    else if (this.#index > 0) this.#index--;
  }

  redo(): void {
    const { history, walks } = this.#current;
    const { turn, length } = history;
    if (turn < length) history.seek(walks.find(({ from }) => from === turn)?.to ?? turn + 1);
    else if (this.canRedo) this.#all[++this.#index]!.history.seek(0);
  }

  /** Leaves the player at the start of an attempt that has had no help. */
  restart(): void {
    const { history, hinted } = this.#current;
    if (history.length === 0) this.#current.hinted = false;
    else if (history.turn > 0 || hinted) this.#all.splice(++this.#index, 0, this.#begin('', false));
  }

  /** Help counts for every attempt, or undo would lead back to one that seems to have had none. */
  markHelped(): void {
    for (const attempt of this.#all) attempt.hinted = true;
  }

  save(): SavedAttempts {
    return {
      attempts: this.#all.map(({ history, hinted }) => ({ moves: history.moves(), hinted })),
      attempt: this.#index,
      turn: this.history.turn,
    };
  }

  get #current(): Attempt {
    return this.#all[this.#index]!;
  }
}
