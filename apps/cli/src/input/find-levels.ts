import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Game, InputError } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';
import { GAMES } from '@tileturn/shell';
import { isFolder, type LevelFiles } from './level.ts';

/** A level, or a folder that could not be read. */
export type Find = { readonly name: string } & (LevelFiles | { readonly error: InputError });

const IGNORED = /^(\.|node_modules$|__MACOSX$|(readme|licen[cs]e|notes)\.txt$)/i;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Games of several files go first: a text file that none of them claims is a level by itself. */
const CLAIMANTS = GAMES.toSorted((one, other) => other.parts.length - one.parts.length);

/** Every level under a folder, in order of name. Links are followed, but no folder is read twice. */
export function* findLevels(folder: string, seen = new Set<string>()): Generator<Find> {
  let names: string[];
  try {
    const real = realpathSync.native(folder);
    if (seen.has(real)) return;
    seen.add(real);
    names = readdirSync(folder).filter((name) => !IGNORED.test(name));
  } catch (cause) {
    return yield { name: folder, error: fileError(folder, cause) };
  }
  names.sort(byName);

  const folders = new Set(names.filter((name) => isFolder(join(folder, name))));
  const unclaimed = new Set(names.filter((name) => /\.txt$/i.test(name) && !folders.has(name)));
  for (const game of CLAIMANTS) {
    for (const name of unclaimed) {
      const files = filesWith(name, game, unclaimed);
      if (!files) continue;
      for (const file of files) unclaimed.delete(file);
      const paths = files.map((file) => join(folder, file));
      const fillsFolder = files.length > 1 && files[0] === `${game.parts[0]}.txt`;
      yield { name: fillsFolder ? folder : paths[0]!, game, paths };
    }
  }
  for (const name of folders) yield* findLevels(join(folder, name), seen);
}

/**
 * The files of the level that `name` belongs to. Those of one level are named alike, as in
 * `map2.txt` and `guards2.txt`. A bare `map.txt` needs no partner here, so that it is reported.
 */
function filesWith(name: string, { parts }: Game, present: Set<string>): string[] | undefined {
  if (parts.length === 1) return [name];
  const part = parts.find((each) => name.includes(each));
  if (part === undefined) return undefined;
  const files = parts.map((other) => name.replace(part, other));
  return name === `${part}.txt` || files.every((file) => present.has(file)) ? files : undefined;
}
