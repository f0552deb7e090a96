import type { SolveOptions } from '@tileturn/core';

const STATES_PER_REPORT = 200_000;

/** Counts the states of one search against its budget. */
export class Effort {
  readonly maxStates: number;
  readonly #onProgress: SolveOptions['onProgress'];
  #states = 0;
  #nextReport = STATES_PER_REPORT;

  constructor(maxStates: number, onProgress?: SolveOptions['onProgress']) {
    this.maxStates = maxStates;
    this.#onProgress = onProgress;
  }

  get isSpent(): boolean {
    return this.#states > this.maxStates;
  }

  spend(states: number): void {
    this.#states += states;
    if (this.#states < this.#nextReport || this.isSpent) return;
    this.#nextReport = this.#states + STATES_PER_REPORT;
    this.#onProgress?.({ states: Math.floor(this.#states), maxStates: this.maxStates });
  }
}
