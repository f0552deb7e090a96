import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { InputError, printable, quoted } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';
import { freshSeed, gameById } from '@tileturn/shell';
import { pathsIn } from '../input/level.ts';
import { print, remark, type Format } from '../system/output.ts';

interface Options extends Format {
  readonly seed?: string;
  readonly difficulty: string;
  readonly out?: string;
}

export async function generate(id: string, options: Options): Promise<void> {
  const { seed = freshSeed(), difficulty, out, json } = options;
  const game = gameById(id);
  const level = (await game.search()).generate({ seed, difficulty: Number(difficulty) });
  if (out !== undefined) save(out, pathsIn(out, game), level.files);

  if (json) print(JSON.stringify(level));
  else if (out !== undefined) print(pathsIn(out, game).map(printable).join('\n'));
  else print(level.files.map((text) => text.replace(/\n$/, '')).join('\n\n'));
  if (!json || options.seed === undefined) {
    remark(`Seed ${quoted(seed)}, difficulty ${difficulty}, par ${level.par}.`);
  }
}

/** Writes all of the files or none. */
function save(folder: string, paths: readonly string[], texts: readonly string[]): void {
  let written = 0;
  try {
    mkdirSync(folder, { recursive: true });
    for (const path of paths) {
      writeFileSync(path, texts[written]!, { flag: 'wx' });
      written++;
    }
  } catch (cause) {
    for (const path of paths.slice(0, written)) rmSync(path);
    const { code, path = folder } = cause as NodeJS.ErrnoException;
    if (code !== 'EEXIST') throw fileError(path, cause);
    throw new InputError(`${printable(path)}: a file of this name exists, so nothing was written`);
  }
}
