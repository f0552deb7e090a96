// What the words of a LEVEL or a PACK name. Nothing is parsed yet, so that `check` can report on it.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError, quoted, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { gameById, GAMES, today } from '@tileturn/shell';
import { isFolder } from '@tileturn/shell/disk';
import { findLinks, looksLikeLink } from '@tileturn/shell/links';
import { isLevelFile, looksLikePack, MANIFEST } from '@tileturn/shell/packs';
import {
  levelBeside,
  levelOfFiles,
  pathsIn,
  textOrNothing,
  type LevelFiles,
} from './level-files.ts';

export type Target =
  | ({ readonly kind: 'files'; readonly texts?: string[] } & LevelFiles)
  | { readonly kind: 'daily'; readonly game: string; readonly date: string }
  | { readonly kind: 'random'; readonly game: string }
  | { readonly kind: 'link'; readonly link: string }
  | { readonly kind: 'built-in'; readonly id: string }
  | { readonly kind: 'folder'; readonly path: string }
  | { readonly kind: 'pack-file'; readonly path: string; readonly text: string }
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
  if (isFolder(word)) return (!asPack && levelFilling(word)) || { kind: 'folder', path: word };
  if (basename(word) === MANIFEST) return { kind: 'folder', path: dirname(word) };
  const text = readTextFile(word);
  if (looksLikePack(text)) return { kind: 'pack-file', path: word, text };
  const [link] = findLinks(text);
  if (link) return { kind: 'link', link };
  return { kind: 'files', ...levelOfFiles([{ name: word, text }]) };
}

function targetInGame(game: Game, names: readonly string[]): Target {
  const [name = ''] = names;
  if (names.length === 1) {
    if (name === 'daily') return { kind: 'daily', game: game.id, date: today() };
    if (isFolder(name)) return targetInFolder(game, name);
    if (!existsSync(name)) {
      if (name === 'random') return { kind: 'random', game: game.id };
      if (/^\d+-\d+-\d+$/.test(name)) return { kind: 'daily', game: game.id, date: name };
    }
  }
  if (names.length === game.parts.length) return { kind: 'files', game, paths: names };
  if (names.length > 1)
    throw new InputError(`That is too many files. Give one of:\n${formsOf(game)}`);
  const level = levelOfFiles([{ name, text: readTextFile(name) }]);
  if (level.game === game) return { kind: 'files', ...level };
  throw wrongGame(name, level.game, game);
}

/** The level that has a folder's usual file names, or else the folder as a pack. */
function targetInFolder(game: Game, folder: string): Target {
  const paths = pathsIn(folder, game);
  const present = paths.filter((path) => existsSync(path));
  if (present.length === paths.length) return { kind: 'files', game, paths };
  if (present.length > 0) {
    // Its partner may have another name. If it has none, the usual name is the one to report.
    const level = levelBeside({ name: present[0]!, text: textOrNothing(present[0]!) });
    return {
      kind: 'files',
      game,
      paths: paths.map((path, part) => level?.files[part]?.name ?? path),
    };
  }
  const other = levelFilling(folder)?.game;
  if (!other) return { kind: 'folder', path: folder };
  throw wrongGame(folder, other, game);
}

function wrongGame(name: string, found: Game, asked: Game): InputError {
  return new InputError(`${quoted(name)} is a ${found.id} level, not a ${asked.id} one.`);
}

/** A folder that holds the files of one level, under their usual names, and no other level. */
export function levelFilling(folder: string): Extract<Target, { kind: 'files' }> | undefined {
  const game = GAMES.find((each) => pathsIn(folder, each).every((path) => existsSync(path)));
  if (!game) return undefined;
  const held = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) =>
      entry.name === MANIFEST || isLevelFile(entry.name + (entry.isDirectory() ? '/' : '')),
  );
  if (held.length > game.parts.length) return undefined;
  return { kind: 'files', game, paths: pathsIn(folder, game) };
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
