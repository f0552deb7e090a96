import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const runs = (python, code) => spawnSync(python, ['-c', code]).status === 0;

export const hasPython = runs('python3', 'import sys; assert sys.version_info >= (3, 8)');

export const hasNumpy = () =>
  process.env.PATH.split(delimiter).some((at) => runs(join(at, 'python3'), 'import numpy'));

/** The text of a program in programs/. */
export function program(name) {
  return readFileSync(new URL(`programs/${name}.py`, import.meta.url), 'utf8');
}

/** The names of the cases that a row of `test --json` did not pass. */
export function failed({ cases }) {
  return cases.filter(({ result }) => result !== 'passed').map(({ name }) => name);
}
