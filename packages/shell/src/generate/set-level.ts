import { hashText, type Generated, type QuickLevel } from '@tileturn/core';
import type { Searcher, Task } from '../analysis/index.ts';
import { makePuzzle } from '../puzzle.ts';

/** A line of a level set. This is a stored format: a line with no `version` is of version 1. */
export interface SetLevel {
  /** The level's `Puzzle.key`. */
  readonly id: string;
  readonly game: string;
  /** Clean files, in the order of `load`. */
  readonly files: readonly string[];
  /** The length of `moves`. */
  readonly par: number;
  /** The length of a shortest win with every coin. Only where the level has coins. */
  readonly allCoinsPar?: number;
  /** Null for a quick level that was not graded. */
  readonly difficulty: number | null;
  /** A shortest win. */
  readonly moves: string;
}

/** Only the full generator builds a level round an idea. */
export type MadeLevel = SetLevel & Partial<Pick<Generated, 'idea'>>;

export type Split = 'train' | 'test';

/** What all the levels of a set have in common. */
export interface Recipe {
  readonly quick?: boolean;
  readonly classic?: boolean;
  readonly split?: Split;
}

/** What one level is to be. Without a difficulty it is a quick one, and is not graded. */
export interface Order {
  readonly seed: string;
  readonly difficulty?: number;
}

/** One level in four is for testing. Users' results depend on this never changing. */
function splitOf(id: string): Split {
  return hashText(id) % 4 === 0 ? 'test' : 'train';
}

/** The job that makes a level for each order. */
export function makeLevels(
  task: Task,
  { orders, ...recipe }: Recipe & { readonly orders: readonly Order[] },
): MadeLevel[] {
  return orders.map(({ seed, difficulty }) => {
    for (let tries = 1; ; tries++) {
      const order = { seed: tries === 1 ? seed : `${seed}/${tries}`, difficulty };
      const level = tryOrder(task, recipe, order);
      if (level) return level;
    }
  });
}

/** Nothing if the seed's level is in the other split, or of another difficulty. */
function tryOrder(searcher: Searcher, recipe: Recipe, order: Order): MadeLevel | undefined {
  const { game, search } = searcher;
  const { quick, classic, split } = recipe;
  const { seed, difficulty = null } = order;
  const { files, moves, ...made } =
    quick || difficulty === null
      ? search.generateQuick({ seed, classic })
      : withWins(searcher, search.generate({ seed, difficulty, classic }));
  const puzzle = makePuzzle(game, files, '');
  if (split && splitOf(puzzle.key) !== split) return undefined;
  if (difficulty && search.grade(game.load(...files), moves).difficulty !== difficulty)
    return undefined;
  return { id: puzzle.key, game: game.id, files: puzzle.files, ...made, difficulty, moves };
}

function withWins(
  { game, search }: Searcher,
  { files, par, idea }: Generated,
): Generated & QuickLevel {
  const start = game.load(...files);
  const win = (allCoins: boolean): string => {
    const solution = search.solve(start, { allCoins });
    if (solution.result !== 'solved')
      throw new Error(`A generated level was not solved:\n${files.join('\n')}`);
    return solution.moves;
  };
  const allCoins = game.coins?.(start).total ? { allCoinsPar: win(true).length } : {};
  return { files, par, ...allCoins, idea, moves: win(false) };
}
