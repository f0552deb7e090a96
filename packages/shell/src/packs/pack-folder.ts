// A pack as a folder: the levels that its manifest lists or, without one, all that it holds.
// A manifest further down, as a zip leaves it, speaks for its own folder.

import { grouped, InputError, LIMITS, printable, quoted, type Game } from '@tileturn/core';
import * as v from 'valibot';
import { gameById, GAMES } from '../catalogue.ts';
import {
  groupLevels,
  missingMessage,
  partsToLoad,
  splitName,
  splitParts,
  MOST_PARTS,
  unclearMessage,
  type FileGroup,
} from '../files/index.ts';
import {
  fileIn,
  isLevelFile,
  isManifest,
  isPackFile,
  MANIFEST,
  pathOrder,
  type Folder,
  type LevelFile,
} from './folder.ts';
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
    read(path, within) {
      const text = characters > LIMITS.fileBytes ? '' : folder.read(path, within);
      characters += text?.length ?? 0;
      return text;
    },
  });
  if (characters > LIMITS.fileBytes) throw tooLarge('4 MiB');
  return makePack(source);
}

/** With no limit on the number of levels, but for those that one manifest lists. */
export function readFolder(folder: Folder): PackSource {
  if (folder.read(MANIFEST, '') !== undefined) return readManifest(folder, MANIFEST);
  const { manifests, loose } = filesToRead(folder);
  if (manifests.length === 1 && loose.length === 0) return readManifest(folder, manifests[0]!);

  const { levels, unclear } = groupLevels(loose.map((path) => fileIn(folder, path)));
  const found = [...levels.map(sourceOf), ...unclear.map(unclearSource)];
  const runs = [
    ...found.map((level) => ({ name: level.paths![0]!, levels: [level] })),
    ...manifests.map((path) => ({
      name: folder.prefix + path,
      levels: levelsOrProblem(folder, path),
    })),
  ];
  if (runs.length === 0) {
    const name = printable(folder.prefix.slice(0, -1) || folder.name);
    throw new InputError(`${name}: no levels in this folder`);
  }
  const compare = pathOrder();
  runs.sort((one, other) => compare(one.name, other.name));
  return {
    title: titleOfFolder(folder.name),
    author: '',
    levels: runs.flatMap(({ levels }) => levels),
  };
}

/** The outermost manifests, and the level files that are not in the folder of any. */
function filesToRead(folder: Folder): { manifests: string[]; loose: string[] } {
  const paths = [...folder.list()].filter(isPackFile).sort(pathOrder());
  const manifestIn = new Map(
    paths.filter(isManifest).map((path) => [splitName(path).folder, path]),
  );
  const manifestOver = (path: string): string | undefined =>
    [...`/${path}`.matchAll(/\//g)]
      .map(({ index }) => manifestIn.get(path.slice(0, index)))
      .find(Boolean);
  return {
    manifests: paths.filter((path) => manifestOver(path) === path),
    loose: paths.filter((path) => !manifestOver(path)),
  };
}

function readManifest(outer: Folder, path: string): PackSource {
  const within = splitName(path).folder;
  const folder: Folder = {
    ...outer,
    name: within.split('/').at(-2) ?? outer.name,
    prefix: outer.prefix + within,
    read: (inner) => outer.read(within + inner, within),
  };
  const { name, text, problem } = fileIn(folder, path.slice(within.length));
  if (problem) throw new InputError(problem);
  const data = parseTypedJson(text, name);
  const pack = parseFields(packFields, Array.isArray(data) ? { levels: data } : data, name);
  checkLevelCount(pack.levels.length);
  const levels = pack.levels.map((entry, index) =>
    sourceOrProblem(entry, () => listedLevel(folder, entry, `${name}, level ${index + 1}`)),
  );
  return { title: pack.title || titleOfFolder(folder.name), author: pack.author, levels };
}

/** One of several manifests that cannot be read costs only its own levels. */
function levelsOrProblem(folder: Folder, path: string): readonly LevelSource[] {
  try {
    return readManifest(folder, path).levels;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [unclearSource({ name: folder.prefix + path, text: '', problem: error.message })];
  }
}

function titleOfFolder(name: string): string {
  return GAMES.find(({ id }) => id === name)?.title ?? name;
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
  const [group = game && groupFor(game, files, titleOfPath(paths[0] ?? '')), extra] = levels;
  if (extra || files.length === 0)
    throw new InputError(printable(`${place}: "path" must name one level`));
  const source = group ? sourceOf(group) : unclearSource(unclear[0]!);
  return { ...source, title: fields.title || source.title, lesson: fields.lesson };
}

function groupFor(game: Game, files: LevelFile[], title: string): FileGroup<LevelFile> {
  const isShort = files.length < game.parts.length && !splitParts(game, files[0]?.text ?? '');
  return { game, title, files: isShort ? game.parts.map((_, part) => files[part]) : files };
}

function filesAt(folder: Folder, paths: readonly string[], only: Game | undefined): LevelFile[] {
  const files = paths.map((path) => fileIn(folder, path));
  if (files.length !== 1) return files;
  for (const game of only ? [only] : GAMES) {
    const { parts } = game;
    // The first of a level's files, under its usual name, stands for the folder that holds them all.
    const [path, first] = [paths[0]!, `${parts[0]}.txt`];
    const isFirst =
      parts.length > 1 && `/${path}`.endsWith(`/${first}`) && !splitParts(game, files[0]!.text);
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
  const problem = files.find((file) => file.problem)?.problem ?? missingMessage(group);
  const paths = files.map(({ name }) => name);
  const texts = problem
    ? []
    : partsToLoad(
        group.game,
        files.map(({ text }) => text),
      );
  return { game: group.game.id, title: group.title, files: texts, paths, problem };
}

function unclearSource(file: LevelFile): LevelSource {
  const problem = file.problem ?? unclearMessage(file);
  return { game: '', title: titleOfPath(file.name), files: [], paths: [file.name], problem };
}

function titleOfPath(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.txt$/i, '');
}

function tooLarge(limit: string): InputError {
  return new InputError(`This folder is over the limit of ${limit} a pack.`);
}
