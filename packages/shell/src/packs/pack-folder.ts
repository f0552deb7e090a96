// A pack as a folder: the levels that its manifest lists or, without one, all that it holds.
// A manifest further down, as a zip leaves it, speaks for its own folder.

import { grouped, InputError, LIMITS, printable } from '@tileturn/core';
import { groupLevels, MOST_PARTS, splitName } from '../files/index.ts';
import {
  fileIn,
  isLevelFile,
  isManifest,
  isPackFile,
  MANIFEST,
  pathOrder,
  type Folder,
} from './folder.ts';
import { sourceOf, titleOfFolder, unclearSource } from './level-source.ts';
import { makePack } from './make-pack.ts';
import { readManifest } from './manifest.ts';
import { PACK_LIMITS, type LevelSource, type Pack, type PackSource } from './pack.ts';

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

/** One of several manifests that cannot be read costs only its own levels. */
function levelsOrProblem(folder: Folder, path: string): readonly LevelSource[] {
  try {
    return readManifest(folder, path).levels;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [unclearSource({ name: folder.prefix + path, text: '', problem: error.message })];
  }
}

function tooLarge(limit: string): InputError {
  return new InputError(`This folder is over the limit of ${limit} a pack.`);
}
