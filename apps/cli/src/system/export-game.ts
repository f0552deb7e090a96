import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  describeUnproved,
  exportFileName,
  provePack,
  writeExport,
  type ExportedGame,
} from '@tileturn/shell/export';
import type { Runner } from '@tileturn/shell/jobs';
import type { Pack } from '@tileturn/shell/packs';
import { saveFiles } from './save-files.ts';

/** The page of a game, with what its author should know. Throws as `provePack` does. */
export async function exportGame(
  { pack, solutions }: ExportedGame,
  run: Runner,
  signal?: AbortSignal,
): Promise<{ page: string; remarks: string[] }> {
  const proved = await provePack(pack, run, signal);
  // The site's build makes the template, and ours copies it beside the code.
  const template = readFileSync(new URL('./game.txt', import.meta.url), 'utf8');
  return {
    page: writeExport(template, { pack: proved, solutions }),
    remarks: describeUnproved(proved),
  };
}

/** Saves a game in the current folder, under a name that no file has. */
export async function exportHere(
  pack: Pack,
  run: Runner,
  signal: AbortSignal,
): Promise<{ path: string; remarks: string[] }> {
  const { page, remarks } = await exportGame({ pack, solutions: true }, run, signal);
  const name = exportFileName(pack);
  let path = resolve(name);
  for (let copy = 2; existsSync(path); copy++) path = resolve(name.replace('.', `-${copy}.`));
  saveFiles([[path, page]]);
  return { path, remarks };
}
