import type { Game, Grade, Point, Search, SearchProgress, Solver } from '@tileturn/core';
import type { OnLevel, Task } from '../jobs/task.ts';
import { findBest, type Best } from './best.ts';
import type { Explanation } from './explain.ts';
import type { Aim, Suggestion } from './suggest.ts';

export { findBest, type Best };

export interface Assessment {
  readonly best: Best;
  /** Only of a level that was solved. */
  readonly grade?: Grade;
  readonly lostCoins: readonly Point[];
}

export const ANALYSIS_JOBS = {
  best: ({ game, search, report }: Task<SearchProgress, Solver>, { files }: OnLevel): Best =>
    findBest(game, search, game.load(...files), { onProgress: report }),
  assess: ({ game, search }: Task, { files }: OnLevel): Assessment =>
    assess(game, search, game.load(...files)),

  // Only level makers need these two, so a player's worker does not load them.
  explain: async (
    task: Task<Explanation | SearchProgress>,
    { files }: OnLevel,
  ): Promise<Explanation> => (await import('./explain.ts')).explain(task, files),
  suggest: async (
    task: Task<Suggestion[]>,
    { files, aim }: OnLevel & { readonly aim: Aim },
  ): Promise<Suggestion[]> => (await import('./suggest.ts')).suggest(task, files, aim),
};

function assess(game: Game, search: Search, start: unknown): Assessment {
  const best = findBest(game, search, start);
  const shortest = search.solve(start);
  if (shortest.result !== 'solved') return { best, lostCoins: [] };
  const lostCoins = best.allCoins === 'solved' ? [] : (search.lostCoins?.(start) ?? []);
  return { best, grade: search.grade(start, shortest.moves), lostCoins };
}
