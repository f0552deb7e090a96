// The searches that front ends ask for. This side runs in a worker; `workers.ts` is the other.

import {
  History,
  InputError,
  type Analyst,
  type Game,
  type GenerateOptions,
  type Grade,
  type Point,
  type Solution,
} from '@tileturn/core';
import { gameById } from './catalogue.ts';
import { makePuzzle, type Puzzle } from './puzzle.ts';
import type { Par } from './stars.ts';

interface OnLevel {
  readonly game: string;
  readonly files: readonly string[];
}

export type Job =
  | ({ readonly kind: 'best' } & OnLevel)
  | ({ readonly kind: 'assess' } & OnLevel)
  | ({ readonly kind: 'hint'; readonly moves: string } & OnLevel)
  | ({
      readonly kind: 'generate';
      readonly game: string;
      readonly title: string;
    } & GenerateOptions);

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

export type Hint =
  | Exclude<Solution, { result: 'unsolvable' }>
  /** `lastWinnable` is a turn, and is left out if none is known to be winnable. */
  | { readonly result: 'unsolvable'; readonly lastWinnable?: number };

export interface Answers {
  best: Best;
  assess: Assessment;
  hint: Hint;
  generate: Puzzle;
}

/** Runs a job somewhere. Rejects with the signal's reason if that aborts first. */
export type Runner = <J extends Job>(job: J, signal?: AbortSignal) => Promise<Answers[J['kind']]>;

export type Reply =
  { readonly answer: unknown } | { readonly error: string; readonly isInput: boolean };

/** Runs a job on this thread, where nothing can cancel it. */
export const runJob = (async (job: Job): Promise<Answers[Job['kind']]> => {
  const game = gameById(job.game);
  const analyst = await game.analyst();
  if (job.kind === 'generate') {
    const puzzle = makePuzzle(game, analyst.generate(job).files, job.title);
    const best = findBest(game, analyst, game.load(...puzzle.files));
    return best.result === 'solved' ? { ...puzzle, par: best.par } : puzzle;
  }
  const start = game.load(...job.files);
  if (job.kind === 'hint') return findHint(analyst, new History(game, start, job.moves));
  return (job.kind === 'best' ? findBest : assess)(game, analyst, start);
}) as Runner;

/** What a worker posts back for a job that was posted to it. */
export async function replyTo(job: Job): Promise<Reply> {
  try {
    return { answer: await runJob(job) };
  } catch (error) {
    return { error: (error as Error).message, isInput: error instanceof InputError };
  }
}

function findBest(
  game: Game,
  analyst: Analyst,
  start: unknown,
  shortest = analyst.solve(start),
): Best {
  if (shortest.result !== 'solved') return shortest;
  const total = game.coins?.(start).total ?? 0;
  const rich = total > 0 ? analyst.solve(start, { allCoins: true }) : shortest;
  const [{ moves }, coins] = rich.result === 'solved' ? [rich, total] : [shortest, 0];
  return {
    result: 'solved',
    moves,
    par: { shortest: shortest.moves.length, perfect: moves.length, coins },
  };
}

function assess(game: Game, analyst: Analyst, start: unknown): Assessment {
  const shortest = analyst.solve(start);
  if (shortest.result !== 'solved') return { best: shortest, lostCoins: [] };
  const best = findBest(game, analyst, start, shortest);
  const allHad = best.result === 'solved' && best.par.coins > 0;
  const lostCoins = allHad ? [] : (analyst.lostCoins?.(start) ?? []);
  return { best, grade: analyst.grade(start, shortest.moves), lostCoins };
}

function findHint(analyst: Analyst, history: History<unknown>): Hint {
  const solution = analyst.solve(history.state);
  if (solution.result !== 'unsolvable') return solution;

  // Every turn before a winnable one is winnable too, so halving finds the last. The turn just
  // before is tried first, as most mistakes are noticed at once.
  let winnable = -1;
  let hopeless = history.turn;
  for (let turn = hopeless - 1; turn > winnable; turn = (winnable + hopeless) >> 1) {
    if (analyst.solve(history.stateAt(turn)).result === 'solved') winnable = turn;
    else hopeless = turn;
  }
  return winnable < 0 ? solution : { ...solution, lastWinnable: winnable };
}
