import { gameById, makePuzzle, type Puzzle } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { runJob } from '@tileturn/shell/jobs';
import { makeLink, makePackLink } from '@tileturn/shell/links';
import { makePack, type LevelSource, type Pack } from '@tileturn/shell/packs';

/** A run that earns three stars. */
export async function bestMoves({ game, files }: Puzzle) {
  const best = await runJob({ kind: 'best', game, files });
  if (best.result !== 'solved') throw new Error(`The level is ${best.result}.`);
  return best.moves;
}

export const level = (game: string, files: string[], title = 'Test level') =>
  makePuzzle(gameById(game), files, title);

/** The address that opens a level, relative to the site. */
export async function addressOf(puzzle: Puzzle, moves = '') {
  return `open/${new URL(await makeLink({ puzzle, moves })).hash}`;
}

export const campaignLevel = (game: string, number: number) => campaign(game)[number - 1]!;

export const packOf = (title: string, ...levels: LevelSource[]) =>
  makePack({ title, author: 'Ada', levels });

export async function packAddressOf(pack: Pack) {
  return `open/${new URL(await makePackLink(pack)).hash}`;
}

/** Won by `rarrr`; `rr` loses. */
export const SNAIL = level('mario', ['  @ I\n#####']);

/** Won by `DRRRRU`; `RR` is shot. */
export const SENTRY = level('prison', ['     \n     \nP   E\n     ', '1 2 1']);

export const KEY_OF_MOVE: Record<string, string> = {
  r: 'ArrowRight',
  l: 'ArrowLeft',
  a: ' ',
  n: 'c',
  U: 'ArrowUp',
  D: 'ArrowDown',
  L: 'ArrowLeft',
  R: 'ArrowRight',
};
