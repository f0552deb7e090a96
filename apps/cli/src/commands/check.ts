import { statSync } from 'node:fs';
import { grouped, InputError, LevelError, plural, printable, type Problem } from '@tileturn/core';
import { fileError } from '@tileturn/core/classic';
import type { Best } from '@tileturn/shell';
import { runJob } from '@tileturn/shell/jobs';
import { findLevels, type Find } from '../input/find-levels.ts';
import { filesNamedBy, isFolder, openLevel, readLevel, type Level } from '../input/level.ts';
import { meter } from '../system/meter.ts';
import { EXIT, print, type Format } from '../system/output.ts';

/** One level to check. `open` throws an `InputError` if the level is at fault. */
interface Subject {
  readonly name: string;
  readonly game?: string;
  open(): Level;
}

interface Verdict {
  readonly result: Best['result'] | 'invalid';
  /** A file that cannot be read has a message, but no place. */
  readonly problems: readonly (Problem | Pick<Problem, 'message'>)[];
  readonly par: number | null;
  /** Only where there are coins; null unless a win with all of them was found. */
  readonly allCoinsPar?: number | null;
  /** The problems as people read them. */
  readonly text?: string;
}

type Report = Omit<Verdict, 'text'> & { readonly level: string; readonly game?: string };

/** The first that occurs sets the exit code. */
const WORST_FIRST = ['invalid', 'unsolvable', 'gave-up', 'solved'] as const;
const WIDEST_NAME = 60;

export async function check(words: string[], { json }: Format): Promise<void> {
  const subjects = await subjectsOf(words);
  const widest = subjects.reduce((most, { name }) => Math.max(most, name.length), 'LEVEL'.length);
  const row = (name: string, game: string, result: string, par: string): string =>
    `${name.padEnd(Math.min(widest, WIDEST_NAME))}  ${game.padEnd(6)}  ${result.padEnd(10)}  ${par}`;

  if (!json) print(row('LEVEL', 'GAME', 'RESULT', 'PAR'));
  const reports: Report[] = [];
  const metered = meter('Checking', subjects.length);
  for (const subject of subjects) {
    const { name, game } = subject;
    const { text, ...verdict } = await metered(() => judge(subject));
    reports.push({ level: name, game, ...verdict });
    if (json) continue;
    print(row(printable(name), game ?? '-', verdict.result, describePar(verdict)));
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
  const [first = ''] = words;
  if (words.length === 1 && isFolder(first)) {
    const found = [...findLevels(first)];
    if (found.length === 0) throw new InputError(`${printable(first)}: no levels in this folder`);
    return found.map((find) => ({
      name: find.name,
      game: 'game' in find ? find.game.id : undefined,
      open: () => openFind(find),
    }));
  }
  const files = filesNamedBy(words);
  if (files) return [{ name: words[1]!, game: first, open: () => readLevel(files) }];
  const level = await openLevel(words);
  return [{ name: level.puzzle().title, game: level.game.id, open: () => level }];
}

function openFind(find: Find): Level {
  if ('error' in find) throw find.error;
  for (const path of find.paths) {
    let stats;
    try {
      stats = statSync(path);
    } catch (cause) {
      throw fileError(path, cause);
    }
    // Opening a pipe that nobody writes to would hold up the batch for ever.
    if (!stats.isFile()) throw new InputError(`${printable(path)}: not a regular file`);
  }
  return readLevel(find);
}

async function judge(subject: Subject): Promise<Verdict> {
  try {
    const { game, start } = subject.open();
    const best = await runJob({ kind: 'best', game: game.id, files: game.files(start) });
    if (best.result !== 'solved') return { result: best.result, problems: [], par: null };
    const { shortest, perfect, coins } = best.par;
    const allCoins = game.coins?.(start).total ? { allCoinsPar: coins ? perfect : null } : {};
    return { result: 'solved', problems: [], par: shortest, ...allCoins };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error instanceof LevelError ? error.problems : [{ message: error.message }];
    return { result: 'invalid', problems, par: null, text: error.message };
  }
}

function describePar({ par, allCoinsPar }: Verdict): string {
  if (par === null) return '-';
  if (allCoinsPar === undefined || allCoinsPar === par) return String(par);
  return `${par} (${allCoinsPar ?? 'no win found'} with every coin)`;
}
