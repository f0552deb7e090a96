// Runs one test file, after building what its package needs. Further arguments go to the test runner.

import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { node, root, turbo } from './workspace.js';

const [given = '', ...options] = process.argv.slice(2);
const path = resolve(process.env.INIT_CWD ?? '.', given);
const [, folder, file] =
  /^(.+?)\/(test\/.+)$/.exec(relative(root, path).replaceAll(sep, '/')) ?? [];
if (!folder || !file || !existsSync(path)) {
  console.error('Name a test file, as in: npm run test-file -- apps/cli/test/check.test.ts');
  process.exit(2);
}

await turbo(['build-all', `--filter=./${folder}`], { quiet: true });
const runner = file.endsWith('.spec.ts')
  ? ['node_modules/@playwright/test/cli.js', 'test']
  : [resolve(root, 'node_modules/vitest/vitest.mjs'), 'run', `--config=${root}vitest.config.ts`];
node(folder, [...runner, file, ...options]);
