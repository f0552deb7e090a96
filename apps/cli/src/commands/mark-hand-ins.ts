import { InputError, plural, printable } from '@tileturn/core';
import { runJob } from '@tileturn/shell/jobs';
import { Marker, readRuns, type Mark, type Runs } from '@tileturn/shell/marks';
import { describeBroken, isPlayable, type Pack } from '@tileturn/shell/packs';
import { MOST_PROGRESS_BYTES } from '@tileturn/shell/backup';
import { contentsOfFile } from '@tileturn/shell/opening';
import type { Submission } from '../input/hand-ins.ts';
import { openPack } from '../input/level.ts';
import { csv } from '../system/csv.ts';
import { meter } from '../system/meter.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import { table } from '../system/table.ts';

interface Row {
  readonly file: string;
  readonly levels: readonly Mark[];
  /** Only where some or all of the file could not be read. */
  readonly problems?: readonly string[];
}

/** Room for a saved mail with its attachments. */
const MOST_TEXT_MEBIBYTES = 64;

export interface MarkFormat extends Format {
  readonly csv?: boolean;
}

export async function markHandIns(
  word: string,
  submissions: readonly Submission[],
  options: MarkFormat,
): Promise<void> {
  const pack = await openPack(word);
  for (const level of pack.levels) if (!isPlayable(level)) remark(describeBroken(level));
  const marker = new Marker(pack, runJob);
  const metered = meter('Marking', submissions.length);
  const rows: Row[] = [];
  for (const submission of submissions) {
    const file = submission.name;
    const { runs, problems: unread } = await runsIn(submission);
    const levels = await metered(() => marker.mark(runs));
    const strays = describeStrays(pack, file, runs);
    const isAllStray = strays && !pack.levels.some(({ key }) => key && runs.has(key));
    const problems = isAllStray ? [...unread, strays] : unread;
    rows.push({ file, levels, ...(problems.length > 0 && { problems }) });
    for (const text of [...unread, ...(strays ? [strays] : [])]) remark(text);
  }
  for (const title of marker.unproved)
    remark(`${title}: its par is not proved, so any win has one star.`);

  if (rows.some(({ problems }) => problems)) process.exitCode = EXIT.invalid;
  else if (marker.unproved.length > 0) process.exitCode = EXIT['gave-up'];
  if (options.json) print(JSON.stringify(rows));
  else if (options.csv) process.stdout.write(asCsv(pack, rows));
  else print(await asTable(pack, rows));
}

/** Moves made on another edition of a level would otherwise look like no win. */
function describeStrays({ levels }: Pack, file: string, runs: Runs['runs']): string | undefined {
  const keys = new Set(levels.filter(isPlayable).map(({ key }) => key));
  const strays = [...runs.keys()].filter((key) => !keys.has(key)).length;
  if (strays === 0 || runs.size - strays >= keys.size) return undefined;
  return `${printable(file)}: it has moves for ${plural(strays, 'level')} not in this pack.`;
}

async function runsIn({ name, open }: Submission): Promise<Runs> {
  try {
    const reader = open();
    const { text, isCut } = reader.start();
    if (!isCut) return await readRuns({ name, text });
    const isBackup = contentsOfFile({ name, text }).kind === 'backup';
    const limit = isBackup ? MOST_PROGRESS_BYTES / 2 ** 20 : MOST_TEXT_MEBIBYTES;
    return await readRuns({ name, text: reader.text(limit) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { runs: new Map(), problems: [error.message] };
  }
}

async function asTable({ levels }: Pack, rows: readonly Row[]): Promise<string> {
  const marks = rows.map((row) => [
    printable(row.file),
    ...row.levels.map(({ stars, moves }) => (stars ? `${'*'.repeat(stars)} ${moves}` : '-')),
    String(starsIn(row)),
    row.problems ? '(not all read)' : '',
  ]);
  const header = ['FILE', ...levels.map(({ number }) => String(number)), 'STARS'];
  return `${await table([header, ...marks])}\n\n${await table(levels.map(({ number, title }) => [String(number), title]))}`;
}

function asCsv({ levels }: Pack, rows: readonly Row[]): string {
  const header = levels.flatMap(({ number, title }) => [
    `${number}. ${title}: stars`,
    `${number}. ${title}: moves`,
  ]);
  const marks = rows.map((row) => [
    printable(row.file),
    starsIn(row),
    ...row.levels.flatMap(({ stars, moves }) => [stars, moves]),
    row.problems?.join(' '),
  ]);
  return csv([['file', 'stars', ...header, 'problems'], ...marks]);
}

function starsIn({ levels }: Row): number {
  return levels.reduce((sum, { stars }) => sum + stars, 0);
}
