import { node, turbo } from './workspace.js';

turbo(['build'], { quiet: true });
node('.', ['--expose-gc', 'apps/bench/dist/bench.js', ...process.argv.slice(2)]);
