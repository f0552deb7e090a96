// What there is to say about a run: its stars, and how it compares with a friend's.

import { grouped, plural, replay, type Game } from '@tileturn/core';
import { isBetter, type Result } from '../results.ts';
import { mostForTwoStars, starsFor, type ParStatus, type Stars } from '../stars.ts';

/** Moves from the start, and what they came to. */
export interface Run {
  readonly moves: string;
  readonly score: number;
  readonly won: boolean;
  readonly hinted: boolean;
}

/** The run that came with a link. */
export function runOf(game: Game, start: unknown, moves: string): Run {
  const { state, turns } = replay(game, start, moves);
  const score = game.coins?.(state).held ?? 0;
  return { moves: moves.slice(0, turns), score, won: game.status(state) === 'won', hinted: false };
}

export function resultOf({ moves, score, hinted }: Run, par: ParStatus): Result {
  return { moves, score, stars: starsFor({ turns: moves.length, coins: score, hinted }, par) };
}

/**
 * The most stars that help and the count of moves leave to an attempt that needs `turns` or more.
 * It never asks the solver, as that would be a hint.
 */
export function starsWithin(turns: number, hinted: boolean, par: ParStatus): Stars {
  if (par === undefined) return hinted ? 2 : 3;
  return starsFor({ turns, coins: Infinity, hinted }, par);
}

/** Like "44 moves with 3 coins". */
export function describeRun({ moves, score }: Pick<Result, 'moves' | 'score'>): string {
  return plural(moves.length, 'move') + (score > 0 ? ` with ${plural(score, 'coin')}` : '');
}

export function describeChallenge(theirs: Run, par: ParStatus): string {
  const won = `The sender won this in ${describeRun(theirs)}`;
  if (par === undefined) return `${won}.`;
  return resultOf(theirs, par).stars === 3
    ? `${won}, which is par. Can you match it?`
    : `${won}. Can you beat that?`;
}

/** A sentence on a win: how it compares with the sender's, or else what more stars would take. */
export function describeWin(mine: Run, par: ParStatus, theirs: Run | undefined): string {
  const result = resultOf(mine, par);
  if (theirs?.won) {
    const other = resultOf(theirs, par);
    const verb = isBetter(result, other)
      ? 'beats'
      : isBetter(other, result)
        ? 'does not beat'
        : 'ties';
    return `That ${verb} their ${describeRun(other)}.${mine.hinted ? ' You had help.' : ''}`;
  }
  if (result.stars === 3) return 'Perfect!';
  if (par === undefined) return 'The solver is still looking for par.';
  if (typeof par !== 'object') return 'Par is not known here, so a win earns one star.';
  const two = result.stars === 1 ? `Two stars take ${grouped(mostForTwoStars(par))} at most. ` : '';
  const needs = `${par.coins > 0 ? ' with every coin' : ''}${mine.hinted ? ', without help' : ''}`;
  return `${two}Three stars take ${grouped(par.perfect)}${needs}.`;
}
