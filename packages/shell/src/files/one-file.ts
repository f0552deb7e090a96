// A level that has a grid and a list may be one file: the grid, an empty line, then the list.
// An empty list is spelled out, as in "no guards". Otherwise a map whose guards file had gone
// missing would pass for a whole level.

import { splitLines, type Game } from '@tileturn/core';
import { kindOfLine } from './lines.ts';

/** The text of one file that holds all of a level's parts. */
export function joinParts({ parts }: Game, [grid = '', list = '']: readonly string[]): string {
  if (parts.length === 1) return grid;
  return `${textOf(splitLines(grid))}\n${list.trim() === '' ? `no ${parts[1]}\n` : list}`;
}

/** The grid and the list in a text, sound or not. Nothing if it does not hold both. */
export function splitParts({ parts }: Game, text: string): [string, string] | undefined {
  if (parts.length === 1) return undefined;
  const lines = splitLines(text);
  const kinds = lines.map(kindOfLine);
  const saysNone = (line: string): boolean => line.trim().toLowerCase() === `no ${parts[1]}`;
  const top = kinds.indexOf('tiles');
  const item = lines.findIndex(
    (line, at) => at > top && (kinds[at] === 'numbers' || saysNone(line)),
  );
  if (top < 0 || item < 0 || lines.slice(item).some((line) => line.includes('##')))
    return undefined;

  // Rows of spaces under the last tile are floor, up to the line that separates the parts.
  const gapStart = kinds.lastIndexOf('tiles', item) + 1;
  const gapEnd = kinds.findIndex((kind, at) => at >= gapStart && kind !== 'blank');
  const empty = lines.lastIndexOf('', gapEnd);
  const separator = empty >= gapStart ? empty : Math.max(gapStart, gapEnd - 1);
  const list = lines.slice(gapEnd).map((line) => (saysNone(line) ? '' : line));
  const grid = lines.slice(0, separator);
  while (grid.at(-1) === '') grid.pop();
  return [textOf(grid), list.some(Boolean) ? textOf(list) : ''];
}

/** A text for each part, given those of a level's files. A part that they lack is empty. */
export function partsAsTyped(game: Game, texts: readonly string[]): string[] {
  const parts = (texts.length === 1 && splitParts(game, texts[0]!)) || texts;
  return game.parts.map((_, part) => parts[part] ?? '');
}

/** The texts of a level's files as `load` takes them. A list keeps the line numbers of its file. */
export function partsToLoad(game: Game, texts: readonly string[]): readonly string[] {
  const [grid, list] = (texts.length === 1 && splitParts(game, texts[0]!)) || [];
  if (grid === undefined || list === undefined)
    return texts.length < game.parts.length ? partsAsTyped(game, texts) : texts;
  const above = list ? splitLines(texts[0]!).length - splitLines(list).length : 0;
  return [grid, '\n'.repeat(above) + list];
}

/** For `namingFiles`: the name of the file that holds each part. */
export function namesByPart({ parts }: Game, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(parts.map((part, index) => [part, names[index] ?? names[0] ?? part]));
}

function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
