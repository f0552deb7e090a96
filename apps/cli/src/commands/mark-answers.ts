import { grouped, InputError, LIMITS, plural, printable, quoted } from '@tileturn/core';
import {
  AnswerSheet,
  bestScore,
  scorerFor,
  totalsOf,
  unanswered,
  type Score,
} from '@tileturn/shell/marks';
import type { ListedLevel } from '@tileturn/shell/packs';
import type { Submission } from '../input/hand-ins.ts';
import { levelsOf } from '../input/levels.ts';
import { csv } from '../system/csv.ts';
import { meter } from '../system/meter.ts';
import { EXIT, remark } from '../system/output.ts';
import { columnsFor, table } from '../system/table.ts';
import type { MarkFormat } from './mark-hand-ins.ts';
import { writeAll } from './turns.ts';

/** One file of answers, with a score for each level of the set. */
interface Paper {
  readonly sheet: AnswerSheet;
  readonly scores: Score[];
  /** How many levels it answers more than once. */
  repeats: number;
}

const CSV_COLUMNS = [
  'id',
  'difficulty',
  'result',
  'stars',
  'moves',
  'played',
  'par',
  'noWinAfter',
  'problem',
] as const;

/** The set is read once, a level at a time, and only the levels that have an answer are solved. */
export async function markAnswers(
  word: string,
  submissions: readonly Submission[],
  format: MarkFormat,
): Promise<void> {
  const levels = await levelsOf([word]);
  const papers = submissions.map(({ name, open }): Paper => ({
    sheet: new AnswerSheet(name, open().lines()),
    scores: [],
    repeats: 0,
  }));
  const metered = meter('Marking', Math.max(...papers.map(({ sheet }) => sheet.size)));
  let number = 0;
  for (const level of levels) {
    number++;
    const answers = papers.map(({ sheet }) => sheet.answersTo(level.id, number));
    if (level.problem || answers.some(({ length }) => length > 0))
      await metered(() => scoreLevel(level, papers, answers));
    else for (const { scores } of papers) scores.push(unanswered(level));
  }

  papers.forEach(remarkOn);
  const isUnknown = ({ won, par, noWinAfter }: Score): boolean =>
    noWinAfter === 'unknown' || (won && par === null);
  if (papers.some(({ sheet }) => sheet.problems.length > 0)) process.exitCode = EXIT.invalid;
  else if (papers.some(({ scores }) => scores.some(isUnknown))) process.exitCode = EXIT['gave-up'];

  if (format.json) await writeAll(asJson(papers));
  else if (format.csv) process.stdout.write(asCsv(papers));
  else for (const paper of papers) await writeAll(await asText(paper));
}

async function scoreLevel(
  level: ListedLevel,
  papers: Paper[],
  answers: unknown[][],
): Promise<void> {
  const score = await scorerFor(level).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  for (const [index, paper] of papers.entries()) {
    const { sheet, scores } = paper;
    const given = answers[index]!;
    const place = `Level ${grouped(scores.length + 1)}${level.id && `, ${quoted(level.id)}`}`;
    if (score instanceof InputError) sheet.report(`${place} is broken: ${score.message}`);
    const isScored = typeof score === 'function' && given.length > 0;
    const best = isScored ? bestScore(given.map(score)) : unanswered(level);
    if (best.problem) sheet.report(`${place}: ${best.problem}`);
    if (given.length > 1) paper.repeats++;
    scores.push(best);
  }
}

function remarkOn({ sheet, repeats }: Paper): void {
  sheet.reportStrays();
  const { name, problems } = sheet;
  problems.slice(0, LIMITS.problems).forEach(remark);
  const more = problems.length - LIMITS.problems;
  if (more > 0)
    remark(`${printable(name)}: and ${plural(more, 'more problem')}; --json lists all.`);
  if (repeats > 0)
    remark(
      `${printable(name)}: it has several answers for ${plural(repeats, 'level')}; the best counts.`,
    );
}

/** A level at a time, as the whole may be too long for a string. */
function* asJson(papers: readonly Paper[]): Iterable<string> {
  for (const [index, { sheet, scores }] of papers.entries()) {
    const problems = sheet.problems.length > 0 ? sheet.problems : undefined;
    const head = JSON.stringify({ file: sheet.name, totals: totalsOf(scores), problems });
    yield `${index === 0 ? '[' : ','}${head.slice(0, -1)},"levels":[`;
    for (const [at, score] of scores.entries()) yield (at === 0 ? '' : ',') + JSON.stringify(score);
    yield ']}';
  }
  yield ']\n';
}

function asCsv(papers: readonly Paper[]): string {
  const rows = papers.flatMap(({ sheet, scores }) =>
    scores.map((score) => [printable(sheet.name), ...CSV_COLUMNS.map((column) => score[column])]),
  );
  return csv([['file', ...CSV_COLUMNS], ...rows]);
}

/** A row for each level that has an answer, then the totals. */
async function asText({ sheet, scores }: Paper): Promise<string[]> {
  const cell = (value: string | number | null): string =>
    typeof value === 'number' ? grouped(value) : printable(value ?? '-');
  const rows = [
    ['LEVEL', 'ID', 'DIFFICULTY', 'RESULT', 'PLAYED', 'PAR', 'NO WIN AFTER'],
    ...scores.flatMap(({ id, difficulty, result, played, par, noWinAfter }, index) =>
      result === 'unanswered'
        ? []
        : [[`${index + 1}`, id, difficulty, result, played, par, noWinAfter].map(cell)],
    ),
  ];
  const totals = totalsOf(scores).map(
    ({ difficulty, levels, answered, won, atPar, movesPerPar }) => {
      const share = `${grouped(won)} (${((100 * won) / (levels || 1)).toFixed(1)}%)`;
      return [
        difficulty ?? 'none',
        levels,
        answered,
        share,
        atPar,
        movesPerPar?.toFixed(2) ?? null,
      ].map(cell);
    },
  );
  const row = await columnsFor(rows);
  const header = ['DIFFICULTY', 'LEVELS', 'ANSWERED', 'WON', 'AT PAR', 'MOVES/PAR'];
  const lines = [...rows.map(row), '', printable(sheet.name), await table([header, ...totals]), ''];
  return lines.map((line) => `${line}\n`);
}
