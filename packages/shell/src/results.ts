import type { Stars } from './stars.ts';

/** A win on a level. */
export interface Result {
  readonly stars: Stars;
  readonly score: number;
  readonly moves: string;
}

/** More stars, then more coins, then fewer moves. */
export function isBetter(result: Result, than: Result | undefined): boolean {
  if (!than) return true;
  return (
    (result.stars - than.stars ||
      result.score - than.score ||
      than.moves.length - result.moves.length) > 0
  );
}

/** Ties go by the moves, so that the order of merging does not matter. */
export function bestOf(results: readonly Result[]): Result | undefined {
  let best: Result | undefined;
  for (const { stars, score, moves } of results.toSorted((a, b) => (a.moves < b.moves ? -1 : 1))) {
    if (isBetter({ stars, score, moves }, best)) best = { stars, score, moves };
  }
  return best;
}
