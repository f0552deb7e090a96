// Levels on disk: which files a path stands for, and reading them.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, namingFiles, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { makePuzzle, type Puzzle } from '@tileturn/shell';
import { folderAt } from '@tileturn/shell/disk';
import {
  groupLevels,
  missingParts,
  namesByPart,
  partsToLoad,
  unclearMessage,
  type FileGroup,
  type TextFile,
} from '@tileturn/shell/files';
import { fileIn, isLevelFile, type Pack } from '@tileturn/shell/packs';

export interface Level {
  readonly game: Game;
  readonly start: unknown;
  /** The moves that a link brings. */
  readonly moves: string;
  /** The pack that it was named in. */
  readonly pack?: Pack;
  /** Made on demand, as solving and replaying need none. */
  puzzle(): Puzzle;
}

/** One path for each of the game's parts, or one for a file that holds them all. */
export interface LevelFiles {
  readonly game: Game;
  readonly paths: readonly string[];
  /** Those that were read already: a pipe can be read only once. */
  readonly texts?: readonly (string | undefined)[];
}

export function readLevel(files: LevelFiles, known = files.texts): Level {
  const { game, paths } = files;
  const texts = partsToLoad(
    game,
    paths.map((path, part) => known?.[part] ?? readTextFile(path)),
  );
  const start = namingFiles(namesByPart(game, paths), () => game.load(...texts));
  const puzzle: Level['puzzle'] = () => makePuzzle(game, texts, titleFromPaths(files));
  return { game, start, moves: '', puzzle };
}

/** Where a folder holds the files of a level. */
export function pathsIn(folder: string, game: Game): string[] {
  return game.parts.map((part) => join(folder, `${part}.txt`));
}

/** The level that this file is, or is a part of. */
export function levelAt(path: string): LevelFiles {
  return levelOfFiles([{ name: path, text: readTextFile(path) }]);
}

/** The level that some files make up. A part that they lack is looked for beside the first. */
export function levelOfFiles(given: readonly TextFile[]): LevelFiles {
  const first = given[0]!;
  const { levels, unclear } = groupLevels(given);
  if (unclear[0]) {
    const advice = unclear[0].text.trim() && " Put the game's name before it.";
    throw new InputError(`${unclearMessage(unclear[0])}.${advice}`);
  }
  if (levels.length > 1) throw new InputError('These files are not one level.');
  let level = levels[0]!;
  if (missingParts(level).length > 0) level = levelBeside(first) ?? level;
  const { game, files } = level;
  if (files[0] === first && missingParts(level).length > 0 && !first.text.trim())
    throw new InputError(`${unclearMessage(first)}.`);
  // A plain name such as guards.txt belongs with map.txt, and not with a map of another name.
  const stem = basename(first.name, '.txt');
  const prefix = game.parts.includes(stem) ? '' : `${stem}-`;
  const paths = files.map(
    (file, part) => file?.name ?? join(dirname(first.name), `${prefix}${game.parts[part]}.txt`),
  );
  return { game, paths, texts: files.map((file) => file?.text) };
}

/** The level that a file makes with those beside it. One that cannot be read is judged by its name. */
function levelBeside(file: TextFile): FileGroup | undefined {
  const [folder, own] = [dirname(file.name), basename(file.name)];
  const here = folderAt(folder);
  const others = readdirSync(folder)
    .filter((name) => name !== own && isLevelFile(name))
    .map((name) => ({ ...fileIn(here, name), name: file.name.slice(0, -own.length) + name }));
  return groupLevels([file, ...others]).levels.find(({ files }) => files.includes(file));
}

/** A file that is named only for its part takes the name of its folder. */
export function titleFromPaths({ game, paths: [path = ''] }: LevelFiles): string {
  const name = basename(path, '.txt');
  return name === game.parts[0] ? basename(dirname(resolve(path))) : name;
}
