export interface Par {
  /** The moves of a shortest win. */
  readonly shortest: number;
  /** The moves of a shortest win with `coins` coins: the mark for three stars. */
  readonly perfect: number;
  /** Every coin of the level if one run can hold them all, and otherwise none. */
  readonly coins: number;
}

export type Stars = 1 | 2 | 3;

interface Win {
  readonly turns: number;
  readonly coins: number;
  readonly hinted: boolean;
}

export const STAR_RULES =
  'Three stars: par, with every coin and no hint. Two: at most half as many moves again. One: any win.';

export function starsFor({ turns, coins, hinted }: Win, par: Par | undefined): Stars {
  if (!par || turns > Math.ceil(par.perfect * 1.5)) return 1;
  return turns <= par.perfect && coins >= par.coins && !hinted ? 3 : 2;
}
