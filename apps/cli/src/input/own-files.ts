// A level as the user's own files, for editing: they need not load, or even exist.

import { existsSync, statSync } from 'node:fs';
import type { Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { GAMES, type Draft } from '@tileturn/shell';
import { isFolder } from '@tileturn/shell/disk';
import { joinParts, partsAsTyped } from '@tileturn/shell/files';
import { readFolder } from '@tileturn/shell/packs';
import { levelAt, pathsIn, titleFromPaths, type LevelFiles } from './level-files.ts';
import type { Target } from './target.ts';

/** The files behind a LEVEL. Nothing if it has none of its own, as in a link or a pack file. */
export function ownFilesOf(target: Target): LevelFiles | undefined {
  if (target.kind === 'files') return { game: target.game, paths: target.paths };
  if (target.kind !== 'numbered' || target.pack.kind !== 'folder') return undefined;
  const { game: id, paths, files } = readFolder(target.pack.folder).levels[target.number - 1] ?? {};
  const game = GAMES.find((each) => each.id === id);
  if (!game || !paths) return undefined;
  const isWhole = paths.length === game.parts.length || files?.length === game.parts.length;
  return { game, paths: isWhole ? paths : levelAt(paths[0]!).paths };
}

/** Where `--out` puts a level: in one file if the name has an extension, and otherwise in a folder. */
export function filesAt(game: Game, out: string): LevelFiles {
  return { game, paths: /\.[a-z]+$/i.test(out) && !isFolder(out) ? [out] : pathsIn(out, game) };
}

/** A pipe can be read, but not saved to. */
export function canSaveTo({ paths }: LevelFiles): boolean {
  return paths.every((path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);
}

/** A file that does not exist starts empty. */
export function readDraft(files: LevelFiles): Draft {
  const texts = files.paths.map((path) => (existsSync(path) ? readTextFile(path) : ''));
  const { game } = files;
  return { game: game.id, title: titleFromPaths(files), files: partsAsTyped(game, texts) };
}

/** What to write to each path, given a text for each part. */
export function textsToSave(files: LevelFiles, parts: readonly string[]): [string, string][] {
  const { game, paths } = files;
  return paths.map((path, at) => [path, paths.length === 1 ? joinParts(game, parts) : parts[at]!]);
}
