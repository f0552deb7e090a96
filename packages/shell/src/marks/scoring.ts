// Scores raw answers by replaying them. Par is proved here, whatever the level's line says.

import { InputError, readMoves, replay } from '@tileturn/core';
import { findBest, hint } from '../analysis/index.ts';
import { gameById } from '../catalogue.ts';
import { puzzleFrom, type ListedLevel } from '../packs/index.ts';
import { starsFor } from '../stars.ts';

/** Best first. */
const OUTCOMES = ['won', 'unfinished', 'lost', 'unreadable', 'unanswered'] as const;

export interface Score {
  readonly id: string;
  readonly title: string;
  readonly difficulty: number | null;
  readonly result: (typeof OUTCOMES)[number];
  readonly won: boolean;
  /** 0 for no win. */
  readonly stars: number;
  /** The length of the win, or null. */
  readonly moves: number | null;
  /** How many moves were made before the game or the answer ended. */
  readonly played: number;
  /** The length of a shortest win. Null if there is no answer, no win or no proof. */
  readonly par: number | null;
  /** The first move, from 1, after which no win was left: 0 if none ever was, null if one still is. */
  readonly noWinAfter: number | 'unknown' | null;
  /** Why the answer is unreadable. */
  readonly problem?: string;
}

export function unanswered({ id, title, difficulty = null }: ListedLevel): Score {
  const nothing = { won: false, stars: 0, moves: null, played: 0, par: null, noWinAfter: null };
  return { id, title, difficulty, result: 'unanswered', ...nothing };
}

/** Gives the way to score answers to a level. Throws an `InputError` if the level is broken. */
export async function scorerFor(level: ListedLevel): Promise<(answer: unknown) => Score> {
  const { files } = puzzleFrom(level);
  const game = gameById(level.game);
  const search = await game.search();
  const start = game.load(...files);
  const best = findBest(game, search, start);
  const par = best.result === 'solved' ? best.par : undefined;
  const shortest = best.result === 'gave-up' ? best.shortest : par?.shortest;
  const blank = { ...unanswered(level), par: shortest ?? null };

  function noWinAfter(state: unknown, moves: string): Score['noWinAfter'] {
    const now = search.solve(state);
    if (now.result === 'gave-up' && now.best === undefined) return 'unknown';
    if (now.result !== 'unsolvable') return null;
    const advice = hint({ game, search, report() {} }, { files, moves });
    if (advice.result !== 'unsolvable') return 'unknown';
    if (!advice.chance) return best.result === 'unsolvable' ? 0 : 'unknown';
    return advice.chance.isLast ? advice.chance.turn + 1 : 'unknown';
  }

  return (answer) => {
    let moves: string;
    try {
      moves = readMoves(game, textOf(answer));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...blank, result: 'unreadable', problem: error.message };
    }
    const { state, turns } = replay(game, start, moves);
    const status = game.status(state);
    if (status === 'won') {
      const stars = starsFor({ turns, coins: game.coins?.(state).held ?? 0, hinted: false }, par);
      return { ...blank, result: 'won', won: true, stars, moves: turns, played: turns };
    }
    const result = status === 'lost' ? 'lost' : 'unfinished';
    return {
      ...blank,
      result,
      played: turns,
      noWinAfter: noWinAfter(state, moves.slice(0, turns)),
    };
  };
}

function textOf(answer: unknown): string {
  const words = [answer].flat();
  if (words.every((word) => typeof word === 'string')) return words.join(' ');
  throw new InputError('"moves" must be text, or a list of moves.');
}

/** Of several answers to one level, the shortest win; the first of those that tie. */
export function bestScore(scores: readonly Score[]): Score {
  const rank = ({ result }: Score): number => OUTCOMES.indexOf(result);
  return scores.toSorted(
    (one, other) =>
      rank(one) - rank(other) || (one.moves ?? 0) - (other.moves ?? 0) || other.stars - one.stars,
  )[0]!;
}

export interface Total {
  /** Null for levels that have none, and `all` for the whole set. */
  readonly difficulty: number | null | 'all';
  readonly levels: number;
  readonly answered: number;
  readonly won: number;
  /** Wins that are as short as any. */
  readonly atPar: number;
  /** The moves of the wins, divided by their pars. Null if there is no win. */
  readonly movesPerPar: number | null;
}

/** One for each difficulty, the easiest first, and then one for all. */
export function totalsOf(scores: readonly Score[]): Total[] {
  const difficulties = [...new Set(scores.map(({ difficulty }) => difficulty))];
  difficulties.sort((one, other) => (one ?? Infinity) - (other ?? Infinity));
  const totals = difficulties.map((each) =>
    totalOf(
      each,
      scores.filter(({ difficulty }) => difficulty === each),
    ),
  );
  return [...totals, totalOf('all', scores)];
}

function totalOf(difficulty: Total['difficulty'], scores: readonly Score[]): Total {
  const wins = scores.filter(({ won }) => won);
  const proved = wins.filter(({ par }) => par !== null);
  const sum = (field: 'moves' | 'par'): number => proved.reduce((all, win) => all + win[field]!, 0);
  return {
    difficulty,
    levels: scores.length,
    answered: scores.filter(({ result }) => result !== 'unanswered').length,
    won: wins.length,
    atPar: proved.filter(({ moves, par }) => moves === par).length,
    movesPerPar: proved.length > 0 ? sum('moves') / sum('par') : null,
  };
}
