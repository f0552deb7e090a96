import { InputError, namingFiles, printable, type Game } from '@tileturn/core';
import { makePuzzle, type Draft, type Puzzle } from '../puzzle.ts';
import { namesByPart, partsAsTyped, partsToLoad } from './one-file.ts';
import {
  FILE_ROLES,
  partPattern,
  roleByName,
  roleOf,
  splitName,
  type FileRole,
  type TextFile,
} from './roles.ts';

export interface GivenFile extends TextFile {
  /** What the user says it is, which is then not guessed. */
  readonly role?: FileRole;
}

/** The files of one level. They need not load. */
export interface FileGroup<File extends TextFile = TextFile> {
  readonly game: Game;
  /** From the first file's name, or from its folder's if that name is only a part's. */
  readonly title: string;
  /** In the order of `game.parts`, with a gap for each that is missing; or one that holds all. */
  readonly files: readonly (File | undefined)[];
}

export interface GroupedFiles<File extends TextFile> {
  /** In the order of the files given. */
  readonly levels: FileGroup<File>[];
  readonly unclear: File[];
}

interface Entry<File> {
  readonly file: File;
  readonly folder: string;
  /** The name less its part's word: the files of one level have the same. */
  readonly stem: string;
  role: FileRole | undefined;
}

const IGNORED = /^(\.|node_modules$|__MACOSX$|(readme|licen[cs]e|notes)\.txt$)/i;

/** Whether a search of a folder passes over the file or folder of this name. */
export function isIgnored(name: string): boolean {
  return IGNORED.test(name);
}

/**
 * Sorts files into levels. Files belong together if they are in one folder and are named alike, as
 * `map2.txt` and `guards2.txt` are, or are the only ones there that lack each other.
 */
export function groupLevels<File extends GivenFile>(files: readonly File[]): GroupedFiles<File> {
  const entries = files.map(entryOf);
  const groups: Entry<File>[][] = [];
  for (const inFolder of groupBy(entries, ({ folder }) => folder)) {
    const alone: Entry<File>[] = [];
    for (const alike of groupBy(inFolder, ({ stem }) => stem)) {
      if (isWhole(alike) || settleByNames(alike)) groups.push(alike);
      else for (const entry of alike) alone.push(entry);
    }
    const lacking = alone.filter(({ role }) => role && !isWhole([{ role }]));
    const together = settleLastRole(inFolder) ? inFolder : isWhole(lacking) ? lacking : [];
    if (together.length > 0) groups.push(together);
    for (const entry of alone) if (entry.role && !together.includes(entry)) groups.push([entry]);
  }
  const order = new Map(entries.map((entry, index) => [entry, index]));
  return {
    levels: groups.sort(([one], [other]) => order.get(one!)! - order.get(other!)!).map(levelOf),
    unclear: entries.filter(({ role }) => !role).map(({ file }) => file),
  };
}

/** The parts that a level has no file for. */
export function missingParts({ game, files }: FileGroup): string[] {
  return game.parts.filter((_, part) => part < files.length && !files[part]);
}

/** Nothing if the level has all of its files. */
export function missingMessage(level: FileGroup): string | undefined {
  const [missing] = missingParts(level);
  const name = level.files.find((file) => file !== undefined)?.name ?? level.title;
  return missing && `${printable(name)}: its ${missing} file is missing`;
}

/** Throws an `InputError` if a file is missing, and a `LevelError` under the files' own names. */
export function puzzleOf(level: FileGroup): Puzzle {
  const { game, files, title } = level;
  const present = files.filter((file) => file !== undefined);
  const missing = missingMessage(level);
  if (missing) throw new InputError(missing);
  const names = namesByPart(
    game,
    present.map(({ name }) => name),
  );
  const texts = partsToLoad(
    game,
    present.map(({ text }) => text),
  );
  return namingFiles(names, () => makePuzzle(game, texts, title));
}

/** The level for the editor, sound or not. A file that is missing starts empty. */
export function draftOf({ game, title, files }: FileGroup): Draft {
  // UTF-16 with no byte-order mark leaves a zero beside each letter: too many to delete by hand.
  const texts = files.map((file) => file?.text.replaceAll('\0', '') ?? '');
  return { game: game.id, title, files: partsAsTyped(game, texts) };
}

/**
 * Adds those `earlier` files that the new ones lack to be one whole level. So a level can be given
 * a file at a time, and a mended file finds its good partner still there.
 */
export function withPartners(files: GivenFile[], earlier: readonly GivenFile[]): GivenFile[] {
  const isOneLevel = (candidates: GivenFile[]): boolean => {
    const { levels, unclear } = groupLevels(candidates);
    return levels.length === 1 && unclear.length === 0 && missingParts(levels[0]!).length === 0;
  };
  const others = earlier.filter(({ name }) => files.every((file) => file.name !== name));
  return [files, ...others.map((other) => [other, ...files])].find(isOneLevel) ?? files;
}

export function unclearMessage({ name, text }: TextFile): string {
  if (text.trim() === '') return `${printable(name)}: this file is empty`;
  const roles = FILE_ROLES.filter(({ isJoined }) => !isJoined)
    .map(({ game, part }) => `${game.id} ${part}`)
    .join(', ');
  return `${printable(name)}: cannot tell what this file is (${roles})`;
}

function entryOf<File extends GivenFile>(file: File): Entry<File> {
  const { folder, base } = splitName(file.name);
  const named = roleByName(file.name);
  const rest =
    named && named.game.parts.length > 1 ? base.replace(partPattern(named.part), '') : base;
  const stem = rest.toLowerCase().replace(/^[-_. ]+|[-_. ]+$/g, '');
  return { file, folder, stem, role: file.role ?? roleOf(file) };
}

/** Whether these are each of one game's parts, once. */
function isWhole(entries: readonly { role: FileRole | undefined }[]): boolean {
  if (entries.some(({ role }) => role?.isJoined)) return entries.length === 1;
  const game = entries[0]?.role?.game;
  return (
    entries.length === game?.parts.length &&
    entries.every(({ role }) => role?.game === game) &&
    new Set(entries.map(({ role }) => role)).size === entries.length
  );
}

/** Files named as a whole set are one, however broken their texts are. */
function settleByNames(entries: readonly Entry<GivenFile>[]): boolean {
  const named = entries.map(({ file }) => ({ role: file.role ?? roleByName(file.name) }));
  if (entries.length < 2 || !isWhole(named)) return false;
  entries.forEach((entry, index) => (entry.role = named[index]!.role));
  return true;
}

/** One unclear file, with just the rest of a level, is the part that is left. */
function settleLastRole(entries: readonly Entry<GivenFile>[]): boolean {
  const unclear = entries.find(({ role }) => !role);
  if (!unclear || entries.length < 2) return false;
  const known = entries.filter((entry) => entry !== unclear);
  unclear.role = FILE_ROLES.find((role) => isWhole([...known, { role }]));
  return unclear.role !== undefined;
}

function levelOf<File extends TextFile>(entries: readonly Entry<File>[]): FileGroup<File> {
  const { game, part, isJoined } = entries[0]!.role!;
  const parts = isJoined ? [part] : game.parts;
  const files = parts.map((each) => entries.find(({ role }) => role!.part === each)?.file);
  const { folder, base } = splitName(files.find((file) => file !== undefined)!.name);
  const folderName = splitName(folder.slice(0, -1)).base;
  const isBare = game.parts.includes(base.toLowerCase());
  return { game, files, title: isBare && folderName ? folderName : base };
}

/** `Map.groupBy` is newer than the browsers and the Node that we support. */
function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
