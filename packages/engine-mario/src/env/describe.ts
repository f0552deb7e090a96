import type { Position } from '../level.ts';
import { player, score, type State } from '../state.ts';

export interface Description {
  readonly player: Position;
  readonly score: number;
  /** Where a death or the move `n` leads, and with what score. */
  readonly checkpoint: (Position & { readonly score: number }) | null;
}

/** What a planner needs to know of a state besides its board, as plain data. */
export function describe(state: State): Description {
  const here = player(state);
  const saved = state.checkpoint;
  const checkpoint = saved ? { x: saved.x, y: saved.y, score: saved.score } : null;
  return { player: here, score: score(state), checkpoint };
}
