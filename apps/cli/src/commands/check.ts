import { basename, dirname } from 'node:path';
import { grouped, InputError, LevelError, plural, printable, type Problem } from '@tileturn/core';
import { gameById, type Puzzle } from '@tileturn/shell';
import type { Best } from '@tileturn/shell/analysis';
import { folderAt } from '@tileturn/shell/disk';
import { contentsOfFolder } from '@tileturn/shell/opening';
import { runJob } from '@tileturn/shell/jobs';
import type { LevelSource } from '@tileturn/shell/packs';
import { isLevel, open } from '../input/level.ts';
import { readLevel } from '../input/level-files.ts';
import { targetOf } from '../input/target.ts';
import { meter } from '../system/meter.ts';
import { EXIT, print, type Format } from '../system/output.ts';
import { columnsFor } from '../system/table.ts';

/** One level to check. `load` throws an `InputError` if the level is at fault. */
interface Subject {
  readonly name: string;
  /** Null if the file does not tell. */
  readonly game: string | null;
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

type Report = Omit<Findings, 'text'> & { readonly level: string; readonly game: string | null };

/** The first that occurs sets the exit code. */
const WORST_FIRST = ['invalid', 'unsolvable', 'gave-up', 'solved'] as const;
const HEADER = ['LEVEL', 'GAME', 'RESULT', 'DIFFICULTY', 'PAR'];

export async function check(words: string[], { json }: Format): Promise<void> {
  // This stands if the reader of our output leaves before the last level.
  process.exitCode = EXIT.invalid;
  const subjects = await subjectsOf(words);
  const row = await columnsFor([
    HEADER,
    ...subjects.map(({ name, game }) => [printable(name), game ?? '', 'unsolvable']),
  ]);

  if (!json) print(row(HEADER));
  const reports: Report[] = [];
  const metered = meter('Checking', subjects.length);
  for (const subject of subjects) {
    const { name, game } = subject;
    const { text, ...found } = await metered(() => examine(subject));
    reports.push({ level: name, game, ...found });
    if (json) continue;
    print(
      row([
        printable(name),
        game ?? '-',
        found.result,
        `${found.difficulty ?? '-'}`,
        parColumn(found),
      ]),
    );
    if (text) print(text.replace(/^/gm, '    '));
  }

  const counts = WORST_FIRST.map((result) => ({
    result,
    count: reports.filter((report) => report.result === result).length,
  })).filter(({ count }) => count > 0);
  process.exitCode = EXIT[counts[0]!.result];
  const tally = counts.reverse().map(({ result, count }) => `${grouped(count)} ${result}`);
  print(
    json ? JSON.stringify(reports) : `\n${plural(reports.length, 'level')}: ${tally.join(', ')}.`,
  );
}

async function subjectsOf(words: string[]): Promise<Subject[]> {
  const target = targetOf(words);
  if (target.kind === 'files') {
    const load = (): Puzzle => readLevel(target).puzzle();
    // As it was typed: the first file, or the folder.
    const [first = ''] = target.paths;
    const name = words.includes(first) ? first : words.at(-1)!;
    return [{ name, game: target.game.id, load }];
  }

  const { puzzleFrom, readFolder } = await import('@tileturn/shell/packs');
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
