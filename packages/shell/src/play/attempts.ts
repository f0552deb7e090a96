import { History, type Rules } from '@tileturn/core';

/** The turns before and after a walk, which undo and redo take as one. */
type Span = readonly [from: number, to: number];

export interface SavedAttempt {
  readonly moves: string;
  readonly hinted: boolean;
  /** Its moves end in a win that came before the help. */
  readonly wonUnaided?: boolean;
  readonly walks?: readonly Span[];
}

export interface SavedAttempts {
  /** A restart begins a new attempt, and undo leads back into the one before. */
  readonly attempts: readonly SavedAttempt[];
  /** Where the player stands; all that follows can be redone. */
  readonly attempt: number;
  readonly turn: number;
}

export const FRESH: SavedAttempts = {
  attempts: [{ moves: '', hinted: false }],
  attempt: 0,
  turn: 0,
};

/** The moves from the start of a level up to a restart. */
interface Attempt {
  readonly history: History<unknown>;
  hinted: boolean;
  wonUnaided: boolean;
  readonly walks: Span[];
}

/** All that a player has done on a level, with unlimited undo and redo. No attempt is ever dropped. */
export class Attempts {
  readonly #rules: Rules<unknown>;
  readonly #start: unknown;
  readonly #all: Attempt[];
  #index: number;

  constructor(rules: Rules<unknown>, start: unknown, saved = FRESH) {
    this.#rules = rules;
    this.#start = start;
    this.#all = saved.attempts.map((attempt) => this.#load(attempt));
    this.#index = saved.attempt;
    this.history.seek(saved.turn);
  }

  /** That of the current attempt. */
  get history(): History<unknown> {
    return this.#current.history;
  }

  /** Whether help came before the position where the player stands. */
  get hinted(): boolean {
    const { history, hinted, wonUnaided } = this.#current;
    return hinted && !(wonUnaided && history.turn === history.length);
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
    this.#current.wonUnaided = false;
    while (walks.length > 0 && walks.at(-1)![1] > from) walks.pop();
    if (history.turn > from + 1) walks.push([from, history.turn]);
  }

  undo(): void {
    const { history, walks } = this.#current;
    const { turn } = history;
    if (turn > 0) history.seek(walks.find(([, to]) => to === turn)?.[0] ?? turn - 1);
    // The attempt before stands where it was left.
    else if (this.#index > 0) this.#index--;
  }

  redo(): void {
    const { history, walks } = this.#current;
    const { turn, length } = history;
    if (turn < length) history.seek(walks.find(([from]) => from === turn)?.[1] ?? turn + 1);
    else if (this.canRedo) this.#all[++this.#index]!.history.seek(0);
  }

  /** Leaves the player at the start of an attempt that has had no help. */
  restart(): void {
    const { history, hinted } = this.#current;
    if (history.length === 0) this.#current.hinted = false;
    else if (history.turn > 0 || hinted)
      this.#all.splice(++this.#index, 0, this.#load(FRESH.attempts[0]!));
  }

  /** Help counts for every attempt, or undo would lead back to one that seems to have had none. */
  markHelped(): void {
    for (const attempt of this.#all.filter(({ hinted }) => !hinted)) {
      const { history } = attempt;
      attempt.hinted = true;
      attempt.wonUnaided = this.#rules.status(history.stateAt(history.length)) === 'won';
    }
  }

  save(): SavedAttempts {
    return {
      attempts: this.#all.map(({ history, hinted, wonUnaided, walks }) => ({
        moves: history.moves(),
        hinted,
        ...(wonUnaided && { wonUnaided }),
        ...(walks.length > 0 && { walks: [...walks] }),
      })),
      attempt: this.#index,
      turn: this.history.turn,
    };
  }

  #load({ moves, hinted, wonUnaided = false, walks = [] }: SavedAttempt): Attempt {
    const history = new History(this.#rules, this.#start, moves);
    const possible = walks.filter(([from, to]) => from < to && to <= history.length);
    return { history, hinted, wonUnaided, walks: possible };
  }

  get #current(): Attempt {
    return this.#all[this.#index]!;
  }
}
