// From the words of a LEVEL to a level that loads.

import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, namingFiles, quoted, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { dailyJob, gameById, GAMES, makePuzzle, type Puzzle } from '@tileturn/shell';

export interface Level {
  readonly game: Game;
  readonly start: unknown;
  /** The moves that a link brings. */
  readonly moves: string;
  /** Made on demand, as solving and replaying need none. */
  puzzle(): Puzzle;
}

/** A level on disk: one path for each of the game's parts. */
export interface LevelFiles {
  readonly game: Game;
  readonly paths: readonly string[];
}

export async function openLevel(words: readonly string[]): Promise<Level> {
  const files = filesNamedBy(words);
  if (files) return readLevel(files);
  const [first = '', which] = words;
  if (which !== undefined) return fromPuzzle(await builtInLevel(first, which));

  const { looksLikeLink, readLink } = await import('@tileturn/shell/link');
  if (!looksLikeLink(first)) {
    const forms = GAMES.filter(({ id }) => id === first);
    const help = (forms.length > 0 ? forms : GAMES).map(formsOf).join('\n');
    throw new InputError(`${quoted(first)} is not a level. Give a share link, or one of:\n${help}`);
  }
  const { puzzle, moves } = await readLink(first);
  return fromPuzzle(puzzle, moves);
}

/** Nothing if the words name a level that is not on disk. */
export function filesNamedBy([id = '', ...names]: readonly string[]): LevelFiles | undefined {
  const [name] = names;
  if (name === undefined) return undefined;
  const game = gameById(id);
  if (names.length === 1 && (isNumber(name) || name === 'daily')) return undefined;
  if (names.length === game.parts.length) return { game, paths: names };
  if (names.length === 1 && isFolder(name)) return { game, paths: pathsIn(name, game) };
  const fault = names.length === 1 ? `${quoted(name)} is not a folder` : 'That is too many files';
  throw new InputError(`${fault}. Give one of:\n${formsOf(game)}`);
}

export function readLevel({ game, paths }: LevelFiles): Level {
  const texts = paths.map(readTextFile);
  const names = Object.fromEntries(game.parts.map((part, index) => [part, paths[index]!]));
  const start = namingFiles(names, () => game.load(...texts));
  return { game, start, moves: '', puzzle: () => makePuzzle(game, texts, titleOf(game, paths)) };
}

/** Where a folder holds the files of a level. */
export function pathsIn(folder: string, game: Game): string[] {
  return game.parts.map((part) => join(folder, `${part}.txt`));
}

function isNumber(name: string): boolean {
  return /^\d+$/.test(name);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

async function builtInLevel(game: string, which: string): Promise<Puzzle> {
  if (which === 'daily') return (await import('@tileturn/shell/jobs')).runJob(dailyJob(game));
  return (await import('@tileturn/shell/campaigns')).campaignLevel(game, Number(which));
}

function fromPuzzle(puzzle: Puzzle, moves = ''): Level {
  const game = gameById(puzzle.game);
  return { game, start: game.load(...puzzle.files), moves, puzzle: () => puzzle };
}

/** A file that is named only for its part takes the name of its folder. */
function titleOf(game: Game, [path = '']: readonly string[]): string {
  const name = basename(path, '.txt');
  return name === game.parts[0] ? basename(dirname(resolve(path))) : name;
}

function formsOf({ id, parts }: Game): string {
  const files = parts.length === 1 ? ['FILE'] : [parts.join(' ').toUpperCase(), 'DIR'];
  return `  ${[...files, 'NUMBER', 'daily'].map((form) => `${id} ${form}`).join(' | ')}`;
}
