import type { SolveOptions } from './solution.ts';

const STATES_PER_REPORT = 250_000;

/** Counts the states of one search against its budget, and reports the progress. */
export class Effort {
  readonly maxStates: number;
  states = 0;
  readonly #onProgress: SolveOptions['onProgress'];
  #nextReport = STATES_PER_REPORT;

  constructor(options: SolveOptions, byDefault: number) {
    const { maxStates = byDefault } = options;
    if (!(maxStates >= 0)) throw new RangeError('maxStates must be a number from 0 up');
    this.maxStates = maxStates;
    this.#onProgress = options.onProgress;
  }

  get isSpent(): boolean {
    return this.states > this.maxStates;
  }

  /** Counts work, and tells whether the total is still within a share of the budget. */
  spend(states: number, share = 1): boolean {
    const { maxStates } = this;
    this.states += states;
    if (this.states >= this.#nextReport) {
      this.#nextReport = this.states + STATES_PER_REPORT;
      this.#onProgress?.({ states: Math.min(Math.floor(this.states), maxStates), maxStates });
    }
    return this.states <= share * maxStates;
  }
}
