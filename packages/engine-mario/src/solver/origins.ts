import { status, step, type State } from '../state.ts';

/** A state to search from, and the moves that lead to it. */
export interface Origin {
  readonly from: State;
  readonly opening: string;
}

/**
 * The states to search from: this one, and its checkpoint. A later checkpoint only leads back to a
 * position already passed, so `n` or dying can help only as the first move, and searches leave them out.
 */
export function originsOf(state: State): Origin[] {
  if (status(state) === 'lost') return [];
  const here = { from: state, opening: '' };
  const canReturn = state.checkpoint && status(state) === 'playing';
  return canReturn ? [here, { from: step(state, 'n'), opening: 'n' }] : [here];
}
