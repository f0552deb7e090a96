// What the words of a LEVEL or a PACK name. Nothing is parsed yet, so that `check` can report on it.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, quoted, type Game } from '@tileturn/core';
import { readTextFile, TextFileReader } from '@tileturn/core/classic';
import { gameById, GAMES, today } from '@tileturn/shell';
import { folderAt, isFolder } from '@tileturn/shell/disk';
import { looksLikeLink } from '@tileturn/shell/links';
import {
  contentsOfFile,
  contentsOfFolder,
  type FileKind,
  type UserFile,
} from '@tileturn/shell/opening';
import type { Folder } from '@tileturn/shell/packs';
import { levelOfFiles, pathsIn, type LevelFiles } from './level-files.ts';

/** A file that is no level. The reader has the rest of one that is too large to hold. */
export interface FileTarget {
  readonly kind: FileKind;
  readonly file: UserFile;
  readonly reader: TextFileReader;
}

export type Target =
  | ({ readonly kind: 'files' } & LevelFiles)
  | { readonly kind: 'daily'; readonly game: string; readonly date: string }
  | { readonly kind: 'random'; readonly game: string }
  | { readonly kind: 'built-in'; readonly id: string }
  | { readonly kind: 'link'; readonly link: string }
  | { readonly kind: 'folder'; readonly folder: Folder }
  | FileTarget
  | { readonly kind: 'numbered'; readonly pack: Target; readonly number: number };

export function targetOf(words: readonly string[]): Target {
  const [first = '', ...rest] = words;
  // A link that was broken across lines, or has words before it, arrives as several words.
  const hasNumber = rest.length > 0 && isNumber(rest.at(-1));
  const link = (hasNumber ? words.slice(0, -1) : words).join(' ');
  if (!existsSync(first) && looksLikeLink(link)) {
    const target = { kind: 'link', link } as const;
    return hasNumber ? { kind: 'numbered', pack: target, number: Number(rest.at(-1)) } : target;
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
  if (!existsSync(word)) return { kind: 'built-in', id: word };
  return asPack && isFolder(word) ? { kind: 'folder', folder: folderAt(word) } : targetOfPath(word);
}

function targetOfPath(path: string): Target {
  const reader = new TextFileReader(path);
  const contents = isFolder(path)
    ? contentsOfFolder(folderAt(path))
    : contentsOfFile(reader.start());
  if (contents.kind === 'manifest') return { kind: 'folder', folder: folderAt(dirname(path)) };
  if (contents.kind === 'level') return { kind: 'files', ...levelOfFiles(contents.files) };
  return 'file' in contents ? { ...contents, reader } : contents;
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
    'FILE',
    ...(parts.length > 1 ? [parts.join(' ').toUpperCase()] : []),
    'DIR',
    'NUMBER',
    'daily',
    'YYYY-MM-DD',
    'random',
  ];
  return `  ${forms.map((form) => `${id} ${form}`).join(' | ')}`;
}
