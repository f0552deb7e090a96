import { InputError } from '@tileturn/core';
import { isLevel, openTarget } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { print, remark } from '../system/output.ts';
import { linkFor } from '../system/site.ts';

interface Options {
  readonly moves?: string;
  readonly site?: string;
}

export async function share(words: string[], { moves, site }: Options): Promise<void> {
  const opened = await openTarget(words);
  if (!isLevel(opened) && moves !== undefined) {
    throw new InputError('Moves belong to one level: add its number after the pack.');
  }
  const what = isLevel(opened)
    ? { puzzle: opened.puzzle(), moves: await movesFor(opened, moves) }
    : opened;
  const { link, remarks } = await linkFor(what, site);
  print(link);
  remarks.forEach(remark);
}
