import type { Puzzle } from '@tileturn/shell';
import { makeLink } from '@tileturn/shell/links';
import { at, siteAddress } from '$lib/addresses.ts';

/** A link to a level on this site. */
export function linkTo(puzzle: Puzzle, moves = ''): Promise<string> {
  return makeLink({ puzzle, moves }, siteAddress());
}

export async function editorAddress(puzzle: Puzzle): Promise<string> {
  return at(`edit/${puzzle.game}/${new URL(await linkTo(puzzle)).hash}`);
}
