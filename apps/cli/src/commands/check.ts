import { basename, dirname } from 'node:path';
import { grouped, InputError, LevelError, plural, printable, type Problem } from '@tileturn/core';
import { gameById, type Puzzle } from '@tileturn/shell';
import type { Best } from '@tileturn/shell/analysis';
import { folderAt } from '@tileturn/shell/disk';
import { contentsOfFolder } from '@tileturn/shell/opening';
import { runJob } from '@tileturn/shell/jobs';
import { levelsInSet, puzzleFrom, readFolder, type LevelSource } from '@tileturn/shell/packs';
import { isLevel, open } from '../input/level.ts';
import { readLevel } from '../input/level-files.ts';
import { targetOf, type FileTarget } from '../input/target.ts';
import { meter } from '../system/meter.ts';
import { EXIT, print, type Format } from '../system/output.ts';
import { columnsFor } from '../system/table.ts';
import { writeAll } from './turns.ts';

/** One level to check. `load` throws an `InputError` if the level is at fault. */
interface Subject {
  readonly name: string;
  /** Null if the file does not tell. */
  readonly game: string | null;
  /** The par that a level set gives it. */
  readonly statedPar?: number | null;
  load(): Puzzle;
}

interface Findings {
  readonly result: Best['result'] | 'invalid';
  /** A file that cannot be read has a message, but no place. */
  readonly problems: readonly (Problem | Pick<Problem, 'message'>)[];
  readonly par: number | null;
  /** These two come only where there are coins. */
  readonly allCoins?: Best['allCoins'];
  readonly allCoinsPar?: number | null;
  readonly difficulty: number | null;
  /** The problems as people read them. */
  readonly text?: string;
}

/** The first that occurs sets the exit code. */
const WORST_FIRST = ['invalid', 'unsolvable', 'gave-up', 'solved'] as const;
const HEADER = ['LEVEL', 'GAME', 'RESULT', 'DIFFICULTY', 'PAR'];
/** The columns of a set are laid out before its levels are known, for ids like this. */
const SET_LEVEL = { name: 'prison-0123456789abcdef', game: 'prison' };

export async function check(words: string[], { json }: Format): Promise<void> {
  // This stands if the reader of our output leaves before the last level.
  process.exitCode = EXIT.invalid;
  const subjects = await subjectsOf(words);
  const listed: Subject[] | undefined = Array.isArray(subjects) ? subjects : undefined;
  const row = await columnsFor([
    HEADER,
    ...(listed ?? [SET_LEVEL]).map(({ name, game }) => [printable(name), game ?? '', 'unsolvable']),
  ]);

  // Nothing is kept of a level but its result, so a set may be of any size.
  const counts = new Map<Findings['result'], number>();
  const metered = meter('Checking', listed?.length ?? Infinity);
  let total = 0;
  for (const subject of subjects) {
    const { name, game } = subject;
    const { text, ...found } = await metered(() => examine(subject));
    counts.set(found.result, (counts.get(found.result) ?? 0) + 1);
    const isFirst = ++total === 1;
    if (json) {
      await writeAll([isFirst ? '[' : ',', JSON.stringify({ level: name, game, ...found })]);
      continue;
    }
    if (isFirst) print(row(HEADER));
    const cells = [
      printable(name),
      game ?? '-',
      found.result,
      `${found.difficulty ?? '-'}`,
      parColumn(found),
    ];
    await writeAll([`${row(cells)}\n`, text ? `${text.replace(/^/gm, '    ')}\n` : '']);
  }

  const results = WORST_FIRST.filter((result) => counts.has(result));
  if (!results[0]) throw new InputError('This level set has no levels.');
  process.exitCode = EXIT[results[0]];
  const tally = results.reverse().map((result) => `${grouped(counts.get(result)!)} ${result}`);
  print(json ? ']' : `\n${plural(total, 'level')}: ${tally.join(', ')}.`);
}

async function subjectsOf(words: string[]): Promise<Iterable<Subject>> {
  const target = targetOf(words);
  if (target.kind === 'files') {
    const load = (): Puzzle => readLevel(target).puzzle();
    // As it was typed: the first file, or the folder.
    const [first = ''] = target.paths;
    const name = words.includes(first) ? first : words.at(-1)!;
    return [{ name, game: target.game.id, load }];
  }

  if (target.kind === 'level-set') return subjectsInSet(target);

  const subjectsFrom = (sources: readonly LevelSource[]): Subject[] => {
    const names = namesOf(sources);
    return sources.map((source, index) => ({
      name: names[index]!,
      game: source.game || null,
      // Loading a broken level again gives each problem with its place.
      load: () => puzzleFrom(source.files.length > 0 ? { ...source, problem: undefined } : source),
    }));
  };
  // A folder may hold more levels than a pack.
  if (target.kind === 'folder') return subjectsFrom(readFolder(target.folder).levels);
  const opened = await open(target);
  return subjectsFrom(isLevel(opened) ? [opened.puzzle()] : opened.pack.levels);
}

function* subjectsInSet({ file, reader }: FileTarget): Iterable<Subject> {
  let number = 0;
  for (const level of levelsInSet(reader.lines(), file.name)) {
    number++;
    const name = level.id || `Level ${number}`;
    yield { name, game: level.game || null, statedPar: level.par, load: () => puzzleFrom(level) };
  }
}

/** What names a level to any command: the folder that it fills, or else its first file. */
function pathOf([first = '', ...rest]: readonly string[], game: string): string {
  const isUsual = rest.length > 0 && basename(first) === `${gameById(game).parts[0]}.txt`;
  const folder = dirname(first);
  return isUsual && contentsOfFolder(folderAt(folder)).kind === 'level' ? folder : first;
}

/** Levels that share their first file are named by all of their files. */
function namesOf(sources: readonly LevelSource[]): string[] {
  const uses = new Map<string | undefined, number>();
  for (const { paths } of sources) uses.set(paths?.[0], (uses.get(paths?.[0]) ?? 0) + 1);
  return sources.map(({ paths, game, title }) => {
    if (!paths) return title;
    return uses.get(paths[0]) === 1 ? pathOf(paths, game) : paths.join(' ');
  });
}

async function examine(subject: Subject): Promise<Findings> {
  const nothing = { problems: [], par: null, difficulty: null };
  try {
    const { game: id, files } = subject.load();
    const best = await runJob({ kind: 'best', game: id, files });
    const { result, allCoins } = best;
    if (best.result === 'unsolvable') return { result, ...nothing, allCoins };
    if (best.result === 'gave-up') {
      const allCoinsPar = best.shortest === undefined ? undefined : null;
      return { result, ...nothing, par: best.shortest ?? null, allCoins, allCoinsPar };
    }
    const { shortest, perfect, coins } = best.par;
    if ((subject.statedPar ?? shortest) !== shortest)
      throw new InputError(
        `Its line says par ${subject.statedPar}, but a shortest win takes ${shortest}.`,
      );
    const allCoinsPar = allCoins && (coins > 0 ? perfect : null);
    const game = gameById(id);
    const { difficulty } = (await game.search()).grade(game.load(...files), best.moves);
    return { result, problems: [], par: shortest, allCoins, allCoinsPar, difficulty };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error instanceof LevelError ? error.problems : [{ message: error.message }];
    return { result: 'invalid', ...nothing, problems, text: error.message };
  }
}

function parColumn({ par, allCoins, allCoinsPar }: Findings): string {
  if (par === null) return '-';
  if (allCoins === 'gave-up') return `${par} (not known with every coin)`;
  if (allCoins === 'unsolvable') return `${par} (no win holds every coin)`;
  return (allCoinsPar ?? par) === par ? `${par}` : `${par} (${allCoinsPar} with every coin)`;
}
