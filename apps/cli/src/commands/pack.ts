import { plural, printable } from '@tileturn/core';
import { describeBroken, isPlayable, writePack, type Pack } from '@tileturn/shell/packs';
import { openPack } from '../input/level.ts';
import { EXIT, print, remark } from '../system/output.ts';
import { saveFiles, type SaveOptions } from '../system/save-files.ts';

export async function pack(
  word: string,
  options: SaveOptions & { readonly out: string },
): Promise<void> {
  const opened = await openPack(word);
  saveFiles([[options.out, writePack(opened)]], options);
  reportWritten(opened, options.out);
}

/** A broken level is written with the others, so that it can be mended, but the exit code tells. */
export function reportWritten({ title, levels }: Pack, path: string): void {
  print(printable(path));
  remark(`${title}: ${plural(levels.length, 'level')}.`);
  for (const level of levels) {
    if (isPlayable(level)) continue;
    remark(describeBroken(level));
    process.exitCode = EXIT.invalid;
  }
}
