// Runs the tests of the engines and the shell from source. Arguments go to vitest.

import { node, turbo } from './workspace.js';

// Only the built-in packs are compiled, and only when a level or a solver has changed.
await turbo(['@tileturn/shell#build'], { quiet: true });
// One run for all of packages/, as starting vitest once for each would take longer than most tests.
const words = ['run', '--config=../vitest.config.ts', '--exclude=python/**', '--maxWorkers=100%'];
node('packages', ['../node_modules/vitest/vitest.mjs', ...words, ...process.argv.slice(2)]);
