// A manifest lists the levels of its own folder, and gives them their order and their words.

import { InputError, printable, quoted, type Game } from '@tileturn/core';
import * as v from 'valibot';
import { gameById, GAMES } from '../catalogue.ts';
import { groupLevels, splitName, splitParts, type FileGroup } from '../files/index.ts';
import { fileIn, type Folder, type LevelFile } from './folder.ts';
import { sourceOf, titleOfFolder, unclearSource } from './level-source.ts';
import { checkLevelCount, sourceOrProblem } from './make-pack.ts';
import type { LevelSource, PackSource } from './pack.ts';
import { levelFields, packFields, parseFields, parseTypedJson } from './typed-json.ts';

/** `path` is the manifest's, in `outer`. Throws an `InputError` unless it is a list of levels. */
export function readManifest(outer: Folder, path: string): PackSource {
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
  const [group = game && groupFor(game, files, splitName(paths[0] ?? '').base), extra] = levels;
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
