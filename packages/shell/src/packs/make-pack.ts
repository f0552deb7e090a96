import {
  grouped,
  InputError,
  namingFiles,
  plural,
  printable,
  sizeOfRows,
  splitLines,
} from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import { namesByPart } from '../files/index.ts';
import { fingerprint, LONGEST_LESSON, makePuzzle, shortText, type Puzzle } from '../puzzle.ts';
import {
  isPlayable,
  PACK_LIMITS,
  type LevelSource,
  type Pack,
  type PackLevel,
  type PackSource,
} from './pack.ts';

/** A level that does not load stays in the pack as a broken one. */
export function makePack(source: PackSource): Pack {
  checkLevelCount(source.levels.length);
  let cells = 0;
  for (const text of source.levels.flatMap(({ files }) => files)) {
    const { width, height } = sizeOfRows(splitLines(text));
    if ((cells += width * height) <= PACK_LIMITS.cells) continue;
    throw new InputError(`This pack is over the limit of ${grouped(PACK_LIMITS.cells)} cells.`);
  }

  const title = oneLine(source.title) || 'Untitled pack';
  const author = oneLine(source.author);
  const levels = source.levels.map((level, index) => makeLevel(level, index + 1));
  const content = levels.map((level) => [level.key ?? level.files, level.title, level.lesson]);
  return withId({ title, author, levels }, fingerprint(JSON.stringify([title, author, content])));
}

export function withId(pack: Omit<Pack, 'id'>, id: string): Pack {
  const levels = pack.levels.map((level) => (isPlayable(level) ? { ...level, pack: id } : level));
  return { ...pack, id, levels };
}

export function checkLevelCount(count: number): void {
  if (count === 0) throw new InputError('This pack has no levels.');
  if (count <= PACK_LIMITS.levels) return;
  const limit = `the limit of ${grouped(PACK_LIMITS.levels)} a pack`;
  throw new InputError(`${plural(count, 'level')} are over ${limit}.`);
}

/** What is worth storing or sending of a pack's levels. `makePack` makes the same pack from it. */
export function sourcesOf({ levels }: Pack): LevelSource[] {
  return levels.map((level) => {
    const { game, title, lesson, files } = level;
    return { game, title, lesson, files, ...('problem' in level && { problem: level.problem }) };
  });
}

/** Throws an `InputError` that says why the level is broken. */
export function puzzleFrom({ game: id, title, files, paths = [], problem }: LevelSource): Puzzle {
  if (problem) throw new InputError(problem);
  const game = gameById(id);
  if (files.length !== game.parts.length) {
    throw new InputError(`A ${game.id} level needs its ${game.parts.join(' and ')}.`);
  }
  return namingFiles(namesByPart(game, paths), () => makePuzzle(game, files, title));
}

function makeLevel(source: LevelSource, number: number): PackLevel {
  const title = oneLine(source.title) || `Level ${number}`;
  const lesson = oneLine(source.lesson ?? '', LONGEST_LESSON) || undefined;
  try {
    return { ...puzzleFrom({ ...source, title }), number, lesson };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problem = error.message.split('\n').map(printable).join('\n');
    return { game: shortText(source.game), title, lesson, files: source.files, number, problem };
  }
}

/** Reads one entry of a pack. A fault costs only that level, which keeps any title that it has. */
export function sourceOrProblem<T>(entry: T, read: (entry: T) => LevelSource): LevelSource {
  try {
    return read(entry);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { title } = Object(entry) as { title?: unknown };
    return {
      game: '',
      title: typeof title === 'string' ? title : '',
      files: [],
      problem: error.message,
    };
  }
}

function oneLine(text: string, longest?: number): string {
  return shortText(text.replace(/\s+/g, ' ').trim(), longest).trimEnd();
}
