import type { GenerateOptions } from '@tileturn/core';
import { findBest } from '../analysis/best.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import type { Task } from '../analysis/task.ts';

export function generate(
  { game, search }: Task,
  job: GenerateOptions & Pick<Puzzle, 'title' | 'daily' | 'random'>,
): Puzzle {
  const { title, daily, random } = job;
  const { files, idea } = search.generate(job);
  // The idea's own lesson would give the level away.
  const lesson = `The idea: ${idea.name}.`;
  const puzzle = { ...makePuzzle(game, files, title), lesson, daily, random };
  const best = findBest(game, search, game.load(...puzzle.files));
  return best.result === 'solved' ? { ...puzzle, par: best.par } : puzzle;
}
