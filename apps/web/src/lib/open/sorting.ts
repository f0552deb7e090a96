// Works out which game and part each file is. A level's first part is its grid.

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
  const byTiles = (game: Game): TextFile[] =>
    files.toSorted((one, other) => tilesIn(other, game) - tilesIn(one, game));
  const [file, ...more] = files;
  if (more.length > 0) {
    const game = GAMES.find(({ parts }) => parts.length === files.length);
    if (!game) throw new InputError('Those are too many files. Open one level at a time.');
    return { game, files: byTiles(game) };
  }

  const isList =
    GAMES.every((game) => tilesIn(file!, game) === 0) && /^(\s*$|[^#]*\d)/.test(file!.text);
  const candidates = [...(waiting ? [waiting.game] : []), ...GAMES];
  const game = isList
    ? candidates.find(({ parts }) => parts.length > 1)!
    : candidates.toSorted((one, other) => tilesIn(file!, other) - tilesIn(file!, one))[0]!;
  const held = game === waiting?.game ? waiting.files : game.parts.map(() => undefined);
  return { game, files: held.with(isList ? 1 : 0, file) };
}

/** Nothing while a file is missing. Problems are thrown under the files' own names. */
export function puzzleOf({ game, files }: Gathered): Puzzle | undefined {
  if (!files.every((file) => file !== undefined)) return undefined;
  const names = Object.fromEntries(game.parts.map((part, index) => [part, files[index]!.name]));
  const texts = files.map(({ text }) => text);
  return namingFiles(names, () => makePuzzle(game, texts, files[0]!.name.replace(/\.txt$/i, '')));
}

/** Counts the tiles in those lines that hold nothing but the game's tiles. */
function tilesIn({ text }: TextFile, { pieces }: Game): number {
  const tiles = pieces.map(({ character }) => character.replace(/[\\^\]-]/, '\\$&')).join('');
  const stranger = new RegExp(`[^${tiles}]`, 'i');
  return splitLines(text)
    .filter((line) => !stranger.test(line))
    .reduce((count, line) => count + line.trim().length, 0);
}
