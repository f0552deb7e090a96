import type { Puzzle } from '@tileturn/shell';
import { makeLink } from '@tileturn/shell/link';
import { resolve } from '$app/paths';

/** The address of a page such as `play/mario/`, wherever the site is hosted. */
export function at(page: string): string {
  return resolve('/') + page;
}

/** The page of a game's levels, or one below it. */
export function gameAddress(game: string, below = ''): string {
  return at(`play/${game}/${below}`);
}

export function levelAddress({ game, number }: Pick<Puzzle, 'game' | 'number'>): string {
  return gameAddress(game, `${number}/`);
}

/** A link to a level on this site. */
export function linkTo(puzzle: Puzzle, moves = ''): Promise<string> {
  return makeLink({ puzzle, moves }, new URL(at(''), location.href).href);
}

export async function editorAddress(puzzle: Puzzle): Promise<string> {
  return at(`edit/${puzzle.game}/${new URL(await linkTo(puzzle)).hash}`);
}
