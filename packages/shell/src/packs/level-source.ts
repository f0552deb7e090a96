// From the files that were found in a folder to a pack's levels.

import { GAMES } from '../catalogue.ts';
import {
  missingMessage,
  partsToLoad,
  splitName,
  unclearMessage,
  type FileGroup,
} from '../files/index.ts';
import type { LevelFile } from './folder.ts';
import type { LevelSource } from './pack.ts';

export function sourceOf(group: FileGroup<LevelFile>): LevelSource {
  const files = group.files.filter((file) => file !== undefined);
  const problem = files.find((file) => file.problem)?.problem ?? missingMessage(group);
  const paths = files.map(({ name }) => name);
  const texts = files.map(({ text }) => text);
  const parts = problem ? [] : partsToLoad(group.game, texts);
  return { game: group.game.id, title: group.title, files: parts, paths, problem };
}

export function unclearSource(file: LevelFile): LevelSource {
  const problem = file.problem ?? unclearMessage(file);
  return { game: '', title: splitName(file.name).base, files: [], paths: [file.name], problem };
}

/** The title of a pack that gives none. */
export function titleOfFolder(name: string): string {
  return GAMES.find(({ id }) => id === name)?.title ?? name;
}
