// Lets npm alone drive the workspace: sets it up when needed, then runs turbo.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
function read(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
}

/**
 * Ends this process if the command fails. A quiet command is heard only then, on standard error,
 * and none reads standard input, which is the game's.
 * @param {string} command
 * @param {boolean} quiet
 */
function run(command, quiet) {
  const env = {
    ...process.env,
    // Turbo looks for pnpm on the path.
    PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: '1',
  };
  const output = quiet ? 'pipe' : 'inherit';
  const done = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', output, output],
  });
  if (done.status === 0) return;
  if (quiet) process.stderr.write(`${done.stdout}${done.stderr}`);
  process.exit(done.status ?? 1);
}

/**
 * @param {string[]} words what follows `turbo run`
 * @param {{ quiet?: boolean }} options
 */
export function turbo(words, { quiet = false } = {}) {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
    console.error('Setting up Tileturn. This happens once...');
    const { packageManager } = JSON.parse(read('package.json'));
    const flags =
      '--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false';
    run(`npx --yes ${packageManager} install ${flags}`, true);
  }
  run(`turbo run ${words.join(' ')}`, quiet);
}
