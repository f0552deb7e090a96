// Lints all the repository's Python with flake8, and checks its types with mypy.

import { spawnSync } from 'node:child_process';
import { pythonWith } from './python.js';

const DRIVERS = '../../apps/cli/python';
const CLIENT = ['tileturn', '../../examples/imitation.py', '../../apps/bench/python'];

const python = pythonWith('flake8', 'mypy', 'numpy');
if (!python) {
  console.log('Skipped: no Python has flake8, mypy and numpy.');
  process.exit();
}
for (const words of [
  ['flake8', '--max-line-length=100', ...CLIENT, 'test', DRIVERS],
  ['mypy', ...CLIENT],
  ['mypy', DRIVERS],
]) {
  const cwd = new URL('..', import.meta.url);
  if (spawnSync(python, ['-m', ...words], { cwd, stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
