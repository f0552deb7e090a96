import assert from 'node:assert/strict';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Random } from '@tileturn/core';
import type { Exercise } from '@tileturn/core/cases';
import { gameById } from '@tileturn/shell';
import { COMMAND } from '../built.ts';
import { lag, lead, type Suite } from '../report.ts';
import { scratchFolder } from '../scratch.ts';

const STUDENTS = 200;
/** The script is timed on so many students, as each takes as long as the next. */
const SAMPLE = 10;
const PROGRAMS = new URL('../../cli/test/programs/mario/', import.meta.url);

interface Row {
  readonly passed: number;
  readonly total: number;
  readonly cases: readonly { readonly result: string }[];
}

/** Whole runs of `tileturn test mario`, from start to exit. */
export const grading: Suite = async function* (seed) {
  const random = new Random(seed);
  const [right, switchable] = ['plain.py', 'switchable.py'].map((name) =>
    readFileSync(new URL(name, PROGRAMS), 'utf8'),
  ) as [string, string];
  const mistakes = [...switchable.matchAll(/wrong\("(.*?)"\)/g)].map(([, name]) => name);
  // Every other student has misread one rule.
  const sources = Array.from({ length: STUDENTS }, (_, at) =>
    at % 2 ? switchable.replace('MISTAKE = None', `MISTAKE = "${random.pick(mistakes)}"`) : right,
  );
  // Both sides get the interpreter itself, and not a version manager's slow shim.
  const where = ['-c', 'import sys; print(sys.executable)'];
  const python = execFileSync('python3', where, { encoding: 'utf8' }).trim();

  const [ours, rows] = timeTest(sources, python);
  rows.forEach(({ passed, total }, at) => assert.equal(passed < total, at % 2 === 1));
  const exercise = await gameById('mario').exercise();
  for (const [name, cores, target] of [
    ['one at a time', 1, 10],
    ['on every core', availableParallelism(), 10],
  ] as const) {
    const sampled = await timeScript(exercise, sources.slice(0, SAMPLE), python, cores);
    const times = { ours, [`a Python for each case, ${name},`]: (sampled * STUDENTS) / SAMPLE };
    yield lead(`\`tileturn test\`, ${STUDENTS} submissions`, times, target);
  }

  const loops = (at: number): boolean => at % 10 === 0;
  const looping = sources.map((source, at) => (loops(at) ? 'while True:\n    pass\n' : source));
  const [time, loopingRows] = timeTest(looping, python);
  loopingRows.forEach(({ passed, cases }, at) => {
    if (loops(at)) assert(cases.every(({ result }) => result === 'timeout'));
    else assert.equal(passed, rows[at]!.passed);
  });
  yield lag(
    'The same, where a tenth loop for ever in every case',
    time,
    ['two minutes', 120_000],
    1,
  );
};

function timeTest(sources: readonly string[], python: string): [number, Row[]] {
  const folder = scratchFolder();
  sources.forEach((source, at) => {
    mkdirSync(join(folder, `student-${at}`));
    writeFileSync(join(folder, `student-${at}`, 'a1.py'), source);
  });
  const words = [COMMAND, 'test', 'mario', folder, '--json', '--python', python];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, words, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const time = performance.now() - start;
  const rows = JSON.parse(stdout) as Row[];
  assert.equal(rows.length, sources.length);
  return [time, rows];
}

/** What a marker would write. It is spared copying files, any guard, and comparing the output. */
async function timeScript(
  { games, functions }: Exercise,
  sources: readonly string[],
  python: string,
  cores: number,
): Promise<number> {
  const cases = scratchFolder();
  execFileSync(process.execPath, [COMMAND, 'cases', 'mario', '--out', cases], { stdio: 'ignore' });
  const runs = sources.flatMap((source) => {
    const cwd = scratchFolder();
    cpSync(cases, cwd, { recursive: true });
    writeFileSync(join(cwd, 'a1.py'), source);
    const calling = functions.map(({ setup, calls }) => {
      const printing = calls.map(({ expression }) => `print(${expression})`);
      return { cwd, words: ['-c', ['from a1 import *', setup, ...printing].join('\n')], input: [] };
    });
    return [...calling, ...games.map(({ input }) => ({ cwd, words: ['a1.py'], input }))];
  });

  const queue = runs.values();
  async function work(): Promise<void> {
    for (const { cwd, words, input } of queue) {
      const run = promisify(execFile)(python, words, { cwd, env: {} });
      run.child.stdin!.on('error', () => {}).end(`${input.join('\n')}\n`);
      // A wrong program may crash.
      await run.catch(() => {});
    }
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: cores }, work));
  return performance.now() - start;
}
