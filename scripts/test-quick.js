// Runs the tests of the engines and the shell from source. Arguments go to vitest.

import { node, turbo } from './workspace.js';

// Only the built-in packs are compiled, and only when a level or a solver has changed.
await turbo(['@tileturn/shell#build'], { quiet: true });
const words = ['run', '--config=vitest.quick.ts', '--maxWorkers=100%'];
node('.', ['node_modules/vitest/vitest.mjs', ...words, ...process.argv.slice(2)]);
