// Levels on disk: which files a path stands for, and reading them.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, namingFiles, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { makePuzzle } from '@tileturn/shell';
import {
  groupLevels,
  missingParts,
  unclearMessage,
  type FileGroup,
  type TextFile,
} from '@tileturn/shell/files';
import type { Level } from './level.ts';

/** One path for each of the game's parts. */
export interface LevelFiles {
  readonly game: Game;
  readonly paths: readonly string[];
}

/** `texts` are for files that were read already: a pipe can be read only once. */
export function readLevel(
  files: LevelFiles,
  texts = files.paths.map((path) => readTextFile(path)),
): Level {
  const { game, paths } = files;
  const names = Object.fromEntries(game.parts.map((part, index) => [part, paths[index]!]));
  const start = namingFiles(names, () => game.load(...texts));
  const puzzle: Level['puzzle'] = () => makePuzzle(game, texts, titleFromPaths(files));
  return { game, start, moves: '', puzzle };
}

/** Where a folder holds the files of a level. */
export function pathsIn(folder: string, game: Game): string[] {
  return game.parts.map((part) => join(folder, `${part}.txt`));
}

/** The level that some files make up. A part that they lack is looked for beside the first. */
export function levelOfFiles(given: readonly TextFile[]): LevelFiles & { texts: string[] } {
  const first = given[0]!;
  const { levels, unclear } = groupLevels(given);
  if (unclear[0]) {
    throw new InputError(`${unclearMessage(unclear[0])}. Put the game's name before it.`);
  }
  if (levels.length > 1) throw new InputError('These files are not one level.');
  let level = levels[0]!;
  if (missingParts(level).length > 0) level = levelBeside(first) ?? level;
  const { game, files } = level;
  const paths = files.map((file, part) => file?.name ?? pathsIn(dirname(first.name), game)[part]!);
  return { game, paths, texts: paths.map((path, part) => files[part]?.text ?? readTextFile(path)) };
}

/** The level that a file makes with those beside it. */
export function levelBeside(file: TextFile): FileGroup | undefined {
  const { levels } = groupLevels([file, ...filesBeside(file.name)]);
  return levels.find(({ files }) => files.includes(file));
}

function filesBeside(path: string): TextFile[] {
  const folder = path.slice(0, -basename(path).length);
  return readdirSync(dirname(path), { withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && /\.txt$/i.test(entry.name) && entry.name !== basename(path),
    )
    .map(({ name }) => ({ name: folder + name, text: textOrNothing(folder + name) }));
}

/** A file that cannot be read is judged by its name. */
export function textOrNothing(path: string): string {
  try {
    return readTextFile(path);
  } catch {
    return '';
  }
}

/** A file that is named only for its part takes the name of its folder. */
function titleFromPaths({ game, paths: [path = ''] }: LevelFiles): string {
  const name = basename(path, '.txt');
  return name === game.parts[0] ? basename(dirname(resolve(path))) : name;
}
