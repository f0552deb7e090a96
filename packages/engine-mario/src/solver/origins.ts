import { status, step, type State } from '../state.ts';

/** A state to search from, and the moves that lead to it. */
export interface Origin {
  readonly from: State;
  readonly opening: string;
}

/**
 * Where a shortest win goes on from without `n` or dying. A checkpoint reached later only leads back
 * to a position already passed, so returning to one can help only as the first move.
 */
export function originsOf(state: State): Origin[] {
  if (status(state) === 'lost') return [];
  const here = { from: state, opening: '' };
  const canReturn = state.checkpoint && status(state) === 'playing';
  return canReturn ? [here, { from: step(state, 'n'), opening: 'n' }] : [here];
}
