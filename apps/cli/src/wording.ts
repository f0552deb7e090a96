// What the drawn game and the plain one both say.

import { grouped } from '@tileturn/core';
import type { PlayView, Puzzle } from '@tileturn/shell';

export function titleOf({ number, title }: Puzzle): string {
  return number === undefined ? title : `${number}. ${title}`;
}

/** What follows the word "Par". Where coins cost a detour, both marks are given. */
export function describePar(par: PlayView['par']): string {
  if (par === undefined) return '...';
  if (par === 'gave-up') return 'unknown';
  if (par === 'unsolvable') return 'none: no win exists';
  if (par.perfect === par.shortest) return grouped(par.perfect);
  return `${grouped(par.perfect)} with every coin (shortest win ${grouped(par.shortest)})`;
}
