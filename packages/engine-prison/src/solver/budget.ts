import { stateBudget, type SolveOptions } from '@tileturn/core';

/** A state is up to 32 cells of a row at one tick, and takes 8 bytes. Other work counts by its time. */
const MAX_STATES = 16_000_000;
const REPORT_EVERY = 500_000;

/** The share of the budget for exact answers. The rest is for any win at all. */
export const EXACT_SHARE = 0.75;

export class Budget {
  readonly maxStates: number;
  states = 0;
  readonly #onProgress: SolveOptions['onProgress'];
  #nextReport = REPORT_EVERY;

  constructor(options: SolveOptions) {
    this.maxStates = stateBudget(options, MAX_STATES);
    this.#onProgress = options.onProgress;
  }

  /** Counts work, and tells whether the total is still within a share of the budget. */
  spend(states: number, share = 1): boolean {
    const { maxStates } = this;
    this.states += states;
    if (this.states >= this.#nextReport) {
      this.#nextReport = this.states + REPORT_EVERY;
      this.#onProgress?.({ states: Math.min(this.states, maxStates), maxStates });
    }
    return this.states <= share * maxStates;
  }
}
