import { plural, printable } from '@tileturn/core';
import { describeBroken, isPlayable, writePack } from '@tileturn/shell/packs';
import { openPack } from '../input/level.ts';
import { EXIT, print, remark } from '../system/output.ts';
import { saveFiles, type SaveOptions } from '../system/save-files.ts';

export async function pack(
  word: string,
  options: SaveOptions & { readonly out: string },
): Promise<void> {
  const opened = await openPack(word);
  saveFiles([[options.out, writePack(opened)]], options);
  print(printable(options.out));
  remark(`${opened.title}: ${plural(opened.levels.length, 'level')}.`);
  for (const level of opened.levels) {
    if (isPlayable(level)) continue;
    remark(describeBroken(level));
    process.exitCode = EXIT.invalid;
  }
}
