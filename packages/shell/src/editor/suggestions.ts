import type { Files, Game } from '@tileturn/core';
import type { Aim, Suggestion } from '../analysis/index.ts';
import type { Runner } from '../jobs/jobs.ts';

/** The changes on offer for one version of a draft. */
export interface Offers {
  readonly aim: Aim;
  /** The best so far, while `busy`. */
  readonly list: readonly Suggestion[];
  readonly busy: boolean;
  /** The user ended the search before it had tried everything. */
  readonly stopped?: boolean;
  /** The one that the board shows in place of the draft. */
  readonly previewed?: Suggestion;
  readonly failure?: string;
}

/** Asks the solver for changes to a level, and keeps its offers. */
export class Suggestions {
  readonly #game: Game;
  readonly #run: Runner;
  readonly #onAnswer: () => void;
  #offers: Offers | undefined;
  #search: AbortController | undefined;

  constructor(game: Game, run: Runner, onAnswer: () => void) {
    this.#game = game;
    this.#run = run;
    this.#onAnswer = onAnswer;
  }

  get offers(): Offers | undefined {
    return this.#offers;
  }

  async ask(files: Files, aim: Aim): Promise<void> {
    this.dismiss();
    this.#offers = { aim, list: [], busy: true };
    const { signal } = (this.#search = new AbortController());
    const announce = (change: Partial<Offers>): void => {
      if (signal.aborted) return;
      this.#update(change);
      this.#onAnswer();
    };
    try {
      const job = { kind: 'suggest', game: this.#game.id, files, aim } as const;
      announce({ list: await this.#run(job, signal, (list) => announce({ list })), busy: false });
    } catch (error) {
      announce({ busy: false, failure: (error as Error).message });
    }
  }

  /** The search stops, so that the list holds still while the user chooses. */
  preview(previewed: Suggestion | undefined): void {
    if (previewed) this.stop();
    this.#update({ previewed });
  }

  /** Keeps the offers so far. */
  stop(): void {
    this.#search?.abort();
    if (this.#offers?.busy) this.#update({ busy: false, stopped: true });
  }

  dismiss(): void {
    this.#search?.abort();
    this.#offers = undefined;
  }

  #update(change: Partial<Offers>): void {
    this.#offers &&= { ...this.#offers, ...change };
  }
}
