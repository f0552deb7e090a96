// Works out which game and part each file is. A level is a grid and, in some games, a list.

import { InputError, namingFiles, splitLines, type Game } from '@tileturn/core';
import { GAMES, makePuzzle, type Puzzle } from '@tileturn/shell';
import type { TextFile } from './files.ts';

/** Some of a level's files, by the index of their part. */
export interface Gathered {
  readonly game: Game;
  readonly files: readonly (TextFile | undefined)[];
}

/** Adds files to those that are waiting, or starts another level if they do not belong there. */
export function gather(files: readonly TextFile[], waiting?: Gathered): Gathered {
  const grids = files.filter((file) => !isList(file));
  const [grid] = grids;
  const list = files.find(isList);
  if (grids.length > 1 || files.length - grids.length > 1)
    throw new InputError('Open one level at a time.');

  // On a tie, the level that is waiting comes first.
  const [game] = [...(waiting ? [waiting.game] : []), ...GAMES]
    .filter(({ parts }) => !list || parts.length > 1)
    .sort((one, other) => (grid ? tilesIn(grid, other) - tilesIn(grid, one) : 0)) as [Game];
  const held = game === waiting?.game ? waiting.files : [];
  return { game, files: game.parts.map((_, part) => [grid, list][part] ?? held[part]) };
}

/** Nothing while a file is missing. Problems are thrown under the files' own names. */
export function puzzleOf({ game, files }: Gathered): Puzzle | undefined {
  if (!files.every((file) => file !== undefined)) return undefined;
  const names = Object.fromEntries(game.parts.map((part, index) => [part, files[index]!.name]));
  const texts = files.map(({ text }) => text);
  return namingFiles(names, () => makePuzzle(game, texts, files[0]!.name.replace(/\.txt$/i, '')));
}

/** Lists are empty or hold numbers. Zeros are skipped, so that one in UTF-16 is still known. */
function isList({ text }: TextFile): boolean {
  const sample = text.slice(0, 10_000).replaceAll('\0', '');
  return text.trim() === '' || (/\d[ \t,;\u00a0]+-?\d/.test(sample) && !sample.includes('##'));
}

/** Counts the tiles in those lines that hold nothing but the game's tiles. */
function tilesIn({ text }: TextFile, { pieces }: Game): number {
  const tiles = pieces.map(({ character }) => character.replace(/[\\^\]-]/, '\\$&')).join('');
  const invalidTile = new RegExp(`[^${tiles}]`, 'i');
  return splitLines(text)
    .filter((line) => !invalidTile.test(line))
    .reduce((count, line) => count + line.trim().length, 0);
}
