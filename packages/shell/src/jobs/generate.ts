import type { GenerateOptions } from '@tileturn/core';
import { findBest } from '../analysis/jobs.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import type { Task } from './task.ts';

export function generate(
  { game, search }: Task,
  job: GenerateOptions & { readonly title: string },
): Puzzle {
  const puzzle = makePuzzle(game, search.generate(job).files, job.title);
  const best = findBest(game, search, game.load(...puzzle.files));
  return best.result === 'solved' ? { ...puzzle, par: best.par } : puzzle;
}
