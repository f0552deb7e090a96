import type { Game, Grade, Point, Search, Solution } from '@tileturn/core';
import type { OnLevel, Task } from '../jobs/task.ts';
import type { Par } from '../play/stars.ts';

type Unsolved = Exclude<Solution, { result: 'solved' }>;

/** `moves` is a run that earns three stars. */
export type Best =
  { readonly result: 'solved'; readonly moves: string; readonly par: Par } | Unsolved;

export interface Assessment {
  readonly best: Best;
  /** Only of a level that was solved. */
  readonly grade?: Grade;
  readonly lostCoins: readonly Point[];
}

export const ANALYSIS_JOBS = {
  best: ({ game, search }: Task, { files }: OnLevel): Best =>
    findBest(game, search, game.load(...files)),
  assess: ({ game, search }: Task, { files }: OnLevel): Assessment =>
    assess(game, search, game.load(...files)),
};

export function findBest(
  game: Game,
  search: Search,
  start: unknown,
  shortest = search.solve(start),
): Best {
  if (shortest.result !== 'solved') return shortest;
  const total = game.coins?.(start).total ?? 0;
  const rich = total > 0 ? search.solve(start, { allCoins: true }) : shortest;
  const [{ moves }, coins] = rich.result === 'solved' ? [rich, total] : [shortest, 0];
  return {
    result: 'solved',
    moves,
    par: { shortest: shortest.moves.length, perfect: moves.length, coins },
  };
}

function assess(game: Game, search: Search, start: unknown): Assessment {
  const shortest = search.solve(start);
  if (shortest.result !== 'solved') return { best: shortest, lostCoins: [] };
  const best = findBest(game, search, start, shortest);
  const allHad = best.result === 'solved' && best.par.coins > 0;
  const lostCoins = allHad ? [] : (search.lostCoins?.(start) ?? []);
  return { best, grade: search.grade(start, shortest.moves), lostCoins };
}
