import { join } from 'node:path';
import { plural, printable } from '@tileturn/core';
import { packAsFiles } from '@tileturn/shell/packs';
import { isLevel, openTarget } from '../input/level.ts';
import { filesAt, textsToSave } from '../input/own-files.ts';
import { print, remark } from '../system/output.ts';
import { saveFiles, type SaveOptions } from '../system/save-files.ts';
import { reportWritten } from './pack.ts';

export async function unpack(
  words: string[],
  options: SaveOptions & { readonly out: string },
): Promise<void> {
  const { out } = options;
  const opened = await openTarget(words);
  if (!isLevel(opened)) {
    const texts = packAsFiles(opened.pack).map(([path, text]) => [join(out, path), text] as const);
    saveFiles(texts, options);
    return reportWritten(opened.pack, out);
  }
  const { game, moves } = opened;
  const files = filesAt(game, out);
  saveFiles(textsToSave(files, opened.puzzle().files), options);
  print(files.paths.map(printable).join('\n'));
  if (moves) remark(`The link also holds ${plural(moves.length, 'move')}: ${moves}`);
}
