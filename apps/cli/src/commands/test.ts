import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError, plural, printable, quoted } from '@tileturn/core';
import type { Exercise } from '@tileturn/core/cases';
import { gameById } from '@tileturn/shell';
import { pathOrder } from '@tileturn/shell/packs';
import pMap from 'p-map';
import type { Setting } from '../grading/driver.ts';
import { faultsOf, feedbackFor, type Graded } from '../grading/feedback.ts';
import { failAll, grade } from '../grading/grade.ts';
import { findPython, parsePython } from '../grading/python.ts';
import { asCsv, asGradescope, asJson, asTable, feedbackNames } from '../grading/reports.ts';
import { findSubmissions, type Submission } from '../grading/submissions.ts';
import { progressLine } from '../system/meter.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import { checkAbsent, saveFiles } from '../system/save-files.ts';

interface Options extends Format {
  readonly csv?: boolean;
  readonly gradescope?: boolean;
  readonly out?: string;
  readonly overwrite?: boolean;
  readonly python?: string;
  readonly timeout: string;
}

const [LEAST_SECONDS, MOST_SECONDS] = [0.1, 3600];

export async function test(id: string, paths: string[], options: Options): Promise<void> {
  const { out, overwrite, gradescope } = options;
  const game = gameById(id);
  const seconds = readSeconds(options.timeout);
  const exercise = await game.exercise();
  const order = pathOrder();
  const found = paths.flatMap((path) =>
    findSubmissions(path, exercise, gradescope).sort((one, other) => order(one.path, other.path)),
  );
  // The feedback of an earlier run may lie among the students' folders.
  const isFeedback = ({ path, file }: Submission): boolean =>
    found.length > 1 && !file && out !== undefined && resolve(path) === resolve(out);
  const submissions = found.filter((each) => !isFeedback(each));
  if (gradescope && submissions.length > 1) {
    const names = submissions.slice(0, 2).map(({ path }) => printable(path));
    throw new InputError(
      `--gradescope takes one student's work, but found ${names.join(' and ')}.`,
    );
  }
  const names = feedbackNames(submissions.map(({ path }) => path));
  const feedbackFiles = out === undefined ? [] : names.map((name) => join(out, name));
  if (!overwrite) feedbackFiles.forEach(checkAbsent);

  const python =
    options.python === undefined
      ? findPython(submissions.some(mentionsNumpy))
      : parsePython(options.python);
  const setting = { python, game: game.id, program: exercise.program, seconds };
  const all = await gradeAll(exercise, setting, submissions);

  if (options.json) print(asJson(all));
  else if (options.csv) process.stdout.write(asCsv(all));
  else if (gradescope) print(asGradescope(all[0]!));
  else print(all.length === 1 ? feedbackFor(all[0]!) : await asTable(all));
  if (out !== undefined) {
    const texts = feedbackFiles.map((path, at) => [path, `${feedbackFor(all[at]!)}\n`] as const);
    saveFiles(texts, { overwrite });
    remark(`Wrote ${plural(texts.length, 'feedback file')} to ${printable(out)}.`);
  }
  remarkOnNumpy(all);
  if (all.some(({ outcomes }) => faultsOf(outcomes).length > 0)) process.exitCode = EXIT.lost;
}

async function gradeAll(
  exercise: Exercise,
  setting: Setting,
  submissions: readonly Submission[],
): Promise<Graded[]> {
  const progress = progressLine('Testing', submissions.length);
  let done = 0;
  async function gradeOne(submission: Submission): Promise<Graded> {
    const { content } = submission;
    const outcomes =
      'source' in content
        ? await grade(exercise, setting, content.source)
        : failAll(exercise, content.problem);
    progress.erase();
    if (++done < submissions.length) progress.show(done);
    return { ...submission, outcomes };
  }
  // One more than the cores, as each Python waits while its answer is judged.
  return pMap(submissions, gradeOne, { concurrency: availableParallelism() + 1 });
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS) return seconds;
  throw new InputError(
    `--timeout takes seconds from ${LEAST_SECONDS} to ${MOST_SECONDS}, not ${quoted(text)}.`,
  );
}

function mentionsNumpy({ content }: Submission): boolean {
  return 'source' in content && content.source.includes('numpy');
}

/** Students may use numpy, so its absence is the marker's to mend. */
function remarkOnNumpy(all: readonly Graded[]): void {
  const { length } = all.filter(({ outcomes }) =>
    outcomes.some(({ failure }) => failure?.why.includes("No module named 'numpy'")),
  );
  if (length === 0) return;
  const advice = 'Install it, or name another Python with --python, and test again.';
  remark(`${plural(length, 'program')} could not run, as this Python has no numpy. ${advice}`);
}
