// Runs the Python tests beside this file, each where a Python has what it needs.

import { spawnSync } from 'node:child_process';
import { test, expect } from 'vitest';
import { pythonEnv, pythonWith } from '../tools/python.js';

test.for([
  ['test_games', 'numpy'],
  ['test_envs', 'gymnasium'],
])('%s, which needs %s', ([module, needs], { skip }) => {
  const python = pythonWith(needs);
  skip(!python, `no Python has ${needs}`);
  const { status, stderr } = spawnSync(python, ['-W', 'error', '-m', 'unittest', module], {
    cwd: new URL('.', import.meta.url),
    env: pythonEnv(),
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
});
