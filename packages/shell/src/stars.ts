import { grouped } from '@tileturn/core';

export interface Par {
  /** The moves of a shortest win. */
  readonly shortest: number;
  /** The moves of a shortest win with `coins` coins: the mark for three stars. */
  readonly perfect: number;
  /** Every coin of the level if one run can hold them all, and otherwise none. */
  readonly coins: number;
}

/** A proved par, why there is none, or `undefined` while the solver is at work. */
export type ParStatus = Par | 'unsolvable' | 'gave-up' | undefined;

export type Stars = 1 | 2 | 3;

interface Win {
  readonly turns: number;
  readonly coins: number;
  readonly hinted: boolean;
}

export const PAR_RULE =
  'Par is the fewest moves that win a level, with every coin if one run can hold them all. The solver has proved it.';

export const STAR_RULES =
  'Three stars: par, with every coin and no help. Two: at most one and a half times par. One: any win.';

export const HELP_RULE =
  'A hint or the solution is help for every attempt so far. Restart always begins a clean one.';

/** Only a proved par gives more than one star. */
export function starsFor({ turns, coins, hinted }: Win, par: ParStatus): Stars {
  if (typeof par !== 'object' || turns > mostForTwoStars(par)) return 1;
  return turns <= par.perfect && coins >= par.coins && !hinted ? 3 : 2;
}

export function mostForTwoStars({ perfect }: Par): number {
  return Math.floor(perfect * 1.5);
}

/** What follows the word "Par" where there is room for one word. */
export function parFigure(par: ParStatus): string {
  if (par === undefined) return '...';
  if (par === 'gave-up') return 'unknown';
  return par === 'unsolvable' ? 'none' : grouped(par.perfect);
}

/** What follows the word "Par". Where coins cost a detour, both marks are given. */
export function describePar(par: ParStatus): string {
  const figure = parFigure(par);
  if (par === 'unsolvable') return `${figure}: no win exists`;
  if (typeof par !== 'object' || par.perfect === par.shortest) return figure;
  return `${figure} with every coin (shortest win ${grouped(par.shortest)})`;
}
