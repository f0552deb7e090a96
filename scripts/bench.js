import { spawnSync } from 'node:child_process';
import { root, turbo } from './workspace.js';

turbo(['build'], { quiet: true });
const words = ['--expose-gc', 'apps/bench/dist/bench.js', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, words, { cwd: root, stdio: 'inherit' }).status ?? 1;
