import { node, turbo } from './workspace.js';

await turbo(['build'], { quiet: true });
node('.', ['--expose-gc', 'apps/bench/dist/bench.js', ...process.argv.slice(2)]);
