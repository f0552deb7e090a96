import { InputError } from '@tileturn/core';
import { embedCode } from '@tileturn/shell/export';
import { isLevel, openTarget } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { copyToClipboard } from '../system/clipboard.ts';
import { print, remark } from '../system/output.ts';
import { linkFor, siteFromEnvironment } from '../system/site.ts';

interface Options {
  readonly moves?: string;
  readonly site?: string;
  readonly embed?: boolean;
}

export async function share(
  words: string[],
  { moves, site = siteFromEnvironment(), embed }: Options,
): Promise<void> {
  if (embed && !site) {
    throw new InputError(
      'A frame needs a hosted site: give --site, or set TILETURN_SITE. Or else host the file that tileturn export writes.',
    );
  }
  const opened = await openTarget(words);
  if (!isLevel(opened) && moves !== undefined) {
    throw new InputError('Moves belong to one level: add its number after the pack.');
  }
  const what = isLevel(opened)
    ? { puzzle: opened.puzzle(), moves: await movesFor(opened, moves) }
    : opened;
  const { link, remarks } = await linkFor(what, site);
  const text = embed ? embedCode(link, ('pack' in what ? what.pack : what.puzzle).title) : link;
  print(text);
  const copied = copyToClipboard(text);
  if (copied) remark(copied);
  if (!embed) remarks.forEach(remark);
}
