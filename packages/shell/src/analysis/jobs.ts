import type { SearchProgress } from '@tileturn/core';
import type { OnLevel, SolverTask, Task } from '../jobs/task.ts';
import { findBest, type Best } from './best.ts';
import type { Explanation } from './explain.ts';
import type { Aim, Suggestion } from './suggest.ts';

export const ANALYSIS_JOBS = {
  best: ({ game, search, report }: SolverTask, { files }: OnLevel): Best =>
    findBest(game, search, game.load(...files), { onProgress: report }),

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
