import { Effort, type SolveOptions } from '@tileturn/core';

/** A state is up to 32 cells of a row at one tick, and takes 8 bytes. Other work is scaled to match. */
const MAX_STATES = 16_000_000;

/** The share of the budget for exact answers. The rest is for the beam search. */
export const EXACT_SHARE = 0.75;

export function effortFor(options: SolveOptions): Effort {
  return new Effort(options, MAX_STATES);
}
