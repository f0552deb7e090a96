// A pack as a folder: the levels that its manifest lists or, without one, all that it holds.

import { grouped, InputError, LIMITS, printable, quoted, type Game } from '@tileturn/core';
import * as v from 'valibot';
import { gameById, GAMES } from '../catalogue.ts';
import {
  groupLevels,
  missingParts,
  MOST_PARTS,
  unclearMessage,
  type FileGroup,
} from '../files/index.ts';
import { fileIn, isLevelFile, MANIFEST, type Folder, type LevelFile } from './folder.ts';
import { checkLevelCount, makePack, sourceOrProblem } from './make-pack.ts';
import { PACK_LIMITS, type LevelSource, type Pack, type PackSource } from './pack.ts';
import { levelFields, packFields, parseFields, parseTypedJson } from './typed-json.ts';

/** Refuses a folder past a pack's limits before it has read much of it. */
export function packFromFolder(folder: Folder): Pack {
  const mostFiles = PACK_LIMITS.levels * MOST_PARTS;
  let characters = 0;
  const source = readFolder({
    ...folder,
    *list() {
      let files = 0;
      for (const path of folder.list()) {
        if (isLevelFile(path) && ++files > mostFiles)
          throw tooLarge(`${grouped(PACK_LIMITS.levels)} levels`);
        yield path;
      }
    },
    read(path) {
      const text = characters > LIMITS.fileBytes ? '' : folder.read(path);
      characters += text?.length ?? 0;
      return text;
    },
  });
  if (characters > LIMITS.fileBytes) throw tooLarge('4 MiB');
  return makePack(source);
}

/** With no limit on the number of levels, unless a manifest lists them. */
export function readFolder(folder: Folder): PackSource {
  const manifest = folder.read(MANIFEST);
  const title = GAMES.find(({ id }) => id === folder.name)?.title ?? folder.name;
  if (manifest === undefined) return { title, author: '', levels: findLevels(folder) };

  const name = folder.prefix + MANIFEST;
  const data = parseTypedJson(manifest, name);
  const pack = parseFields(packFields, Array.isArray(data) ? { levels: data } : data, name);
  checkLevelCount(pack.levels.length);
  const levels = pack.levels.map((entry, index) =>
    sourceOrProblem(entry, () => listedLevel(folder, entry, `${name}, level ${index + 1}`)),
  );
  return { title: pack.title || title, author: pack.author, levels };
}

function findLevels(folder: Folder): LevelSource[] {
  const files = [...folder.list()]
    .filter(isLevelFile)
    .sort(pathOrder())
    .map((path) => fileIn(folder, path));
  const { levels, unclear } = groupLevels(files);
  if (levels.length + unclear.length === 0) {
    throw new InputError(
      `${printable(folder.prefix.slice(0, -1) || folder.name)}: no levels in this folder`,
    );
  }
  const order = new Map(files.map(({ name }, index) => [name, index]));
  return [...levels.map(sourceOf), ...unclear.map(unclearSource)].sort(
    (one, other) => order.get(one.paths![0]!)! - order.get(other.paths![0]!)!,
  );
}

const entryFields = v.object({ ...levelFields, path: v.union([v.string(), v.array(v.string())]) });

/** An entry's path is a file, a folder that holds a level's files, or a list of those files. */
function listedLevel(folder: Folder, entry: unknown, place: string): LevelSource {
  const fields = parseFields(
    entryFields,
    typeof entry === 'string' ? { path: entry } : entry,
    place,
  );
  const game = fields.game ? gameById(fields.game.trim().toLowerCase()) : undefined;
  const paths = [fields.path].flat().map((path) => pathInside(path, place));
  const files = filesAt(folder, paths, game);
  const { levels, unclear } = game ? { levels: [], unclear: [] } : groupLevels(files);
  const [group = game && { game, title: titleOfPath(paths[0] ?? ''), files }, extra] = levels;
  if (extra || files.length === 0)
    throw new InputError(printable(`${place}: "path" must name one level`));
  const source = group ? sourceOf(group) : unclearSource(unclear[0]!);
  return { ...source, title: fields.title || source.title, lesson: fields.lesson };
}

function filesAt(folder: Folder, paths: readonly string[], only: Game | undefined): LevelFile[] {
  const files = paths.map((path) => fileIn(folder, path));
  if (files.length !== 1) return files;
  for (const { parts } of only ? [only] : GAMES) {
    // The first of a level's files, under its usual name, stands for the folder that holds them all.
    const [path, first] = [paths[0]!, `${parts[0]}.txt`];
    const isFirst = parts.length > 1 && `/${path}`.endsWith(`/${first}`);
    if (!isFirst && !files[0]!.problem) continue;
    const prefix = isFirst ? path.slice(0, -first.length) : `${path}/`;
    const inside = parts.map((part) => fileIn(folder, `${prefix}${part}.txt`));
    if (inside.some(({ problem }) => !problem)) return inside;
  }
  return files;
}

function pathInside(path: string, place: string): string {
  const names = path.trim().split(/[\\/]/);
  if (names.includes('..') || /^([\\/]|[a-z]:)/i.test(path.trim())) {
    throw new InputError(`${printable(place)}: ${quoted(path)} is outside the pack's folder`);
  }
  return names.filter((name) => name !== '' && name !== '.').join('/');
}

function sourceOf(group: FileGroup<LevelFile>): LevelSource {
  const files = group.files.filter((file) => file !== undefined);
  const [missing] = missingParts(group);
  const problem =
    files.find((file) => file.problem)?.problem ??
    (missing && `${printable(files[0]!.name)}: its ${missing} file is missing`);
  const paths = files.map(({ name }) => name);
  const texts = problem ? [] : files.map(({ text }) => text);
  return { game: group.game.id, title: group.title, files: texts, paths, problem };
}

function unclearSource(file: LevelFile): LevelSource {
  const problem = file.problem ?? unclearMessage(file);
  return { game: '', title: titleOfPath(file.name), files: [], paths: [file.name], problem };
}

function titleOfPath(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.txt$/i, '');
}

/** By name, with `2` before `10`. */
function pathOrder(): (one: string, other: string) => number {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return (one, other) => {
    const [names, others] = [one.split('/'), other.split('/')];
    const at = names.findIndex((name, index) => name !== others[index]);
    return at < 0 ? 0 : compare(names[at]!, others[at] ?? '');
  };
}

function tooLarge(limit: string): InputError {
  return new InputError(`This folder is over the limit of ${limit} a pack.`);
}
