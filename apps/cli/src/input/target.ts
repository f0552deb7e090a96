// What the words of a LEVEL or a PACK name. Nothing is parsed yet, so that `check` can report on it.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, quoted, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { gameById, GAMES, today } from '@tileturn/shell';
import { folderAt, isFolder } from '@tileturn/shell/disk';
import { looksLikeLink } from '@tileturn/shell/links';
import { contentsOfFile, contentsOfFolder, type Contents } from '@tileturn/shell/opening';
import { levelOfFiles, pathsIn, type LevelFiles } from './level-files.ts';

export type Target =
  | ({ readonly kind: 'files' } & LevelFiles)
  | { readonly kind: 'daily'; readonly game: string; readonly date: string }
  | { readonly kind: 'random'; readonly game: string }
  | { readonly kind: 'built-in'; readonly id: string }
  | Exclude<Contents, { kind: 'level' }>
  | { readonly kind: 'numbered'; readonly pack: Target; readonly number: number };

export function targetOf(words: readonly string[]): Target {
  const [first = '', ...rest] = words;
  // A link that was broken across lines arrives as several words.
  if (looksLikeLink(first) && !existsSync(first) && !isNumber(rest.at(-1))) {
    return { kind: 'link', link: words.join('') };
  }
  if (rest.length === 0) return targetOfWord(first);
  const isGame = GAMES.some(({ id }) => id === first);
  if (rest.length === 1 && isNumber(rest[0])) {
    const pack: Target = isGame ? { kind: 'built-in', id: first } : targetOfWord(first, true);
    return { kind: 'numbered', pack, number: Number(rest[0]) };
  }
  if (isGame && rest.length === 2 && isFolder(rest[0]!) && isNumber(rest[1])) return targetOf(rest);
  if (isGame || !existsSync(first)) return targetInGame(gameById(first), rest);
  return {
    kind: 'files',
    ...levelOfFiles(words.map((name) => ({ name, text: readTextFile(name) }))),
  };
}

function targetOfWord(word: string, asPack = false): Target {
  if (!existsSync(word)) {
    return looksLikeLink(word) ? { kind: 'link', link: word } : { kind: 'built-in', id: word };
  }
  return asPack && isFolder(word) ? { kind: 'folder', folder: folderAt(word) } : targetOfPath(word);
}

function targetOfPath(path: string): Target {
  const contents = isFolder(path)
    ? contentsOfFolder(folderAt(path))
    : contentsOfFile({ name: path, text: readTextFile(path) });
  if (contents.kind === 'manifest') return { kind: 'folder', folder: folderAt(dirname(path)) };
  return contents.kind === 'level' ? { kind: 'files', ...levelOfFiles(contents.files) } : contents;
}

function targetInGame(game: Game, names: readonly string[]): Target {
  const [name = ''] = names;
  if (names.length === 1) {
    if (name === 'daily') return { kind: 'daily', game: game.id, date: today() };
    if (!existsSync(name)) {
      if (name === 'random') return { kind: 'random', game: game.id };
      if (/^\d+-\d+-\d+$/.test(name)) return { kind: 'daily', game: game.id, date: name };
    }
  }
  const paths = names.length === 1 && isFolder(name) ? pathsIn(name, game) : names;
  if (paths.length === game.parts.length && (paths === names || paths.every(existsSync)))
    return { kind: 'files', game, paths };
  if (names.length > 1)
    throw new InputError(`That is too many files. Give one of:\n${formsOf(game)}`);
  const target = targetOfPath(name);
  if (target.kind !== 'files' || target.game === game) return target;
  throw new InputError(`${quoted(name)} is a ${target.game.id} level, not a ${game.id} one.`);
}

function isNumber(word = ''): boolean {
  return /^\d+$/.test(word);
}

export function formsOf({ id, parts }: Game): string {
  const forms = [
    parts.length === 1 ? 'FILE' : parts.join(' ').toUpperCase(),
    'DIR',
    'NUMBER',
    'daily',
    'YYYY-MM-DD',
    'random',
  ];
  return `  ${forms.map((form) => `${id} ${form}`).join(' | ')}`;
}
