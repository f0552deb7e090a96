import type { GenerateOptions } from '@tileturn/core';
import { findBest } from '../analysis/best.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import type { Task } from '../analysis/task.ts';

/** A daily or random level. It has no lesson, since that of its idea would give it away. */
export function generate(
  { game, search }: Task,
  job: GenerateOptions & Pick<Puzzle, 'title' | 'daily' | 'random'>,
): Puzzle {
  const { title, daily, random } = job;
  const puzzle = { ...makePuzzle(game, search.generate(job).files, title), daily, random };
  const best = findBest(game, search, game.load(...puzzle.files));
  return best.result === 'solved' ? { ...puzzle, par: best.par } : puzzle;
}
