// Lets npm alone drive the workspace: sets it up when needed, then runs turbo.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from './node-range.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALLED_FOR = 'node_modules/.installed-for';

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

async function setUp() {
  const { engines, packageManager } = JSON.parse(read('package.json'));
  if (!isWithin(engines.node, process.versions.node)) {
    console.error(
      `Tileturn needs Node ${engines.node}, and this is ${process.versions.node}.\n` +
        'Install the current LTS release from https://nodejs.org/, and try again.',
    );
    process.exit(1);
  }

  // Which native packages get installed depends on all of these.
  const machine = `Node ${process.versions.node} on ${process.platform} ${process.arch}\n`;
  const sameMachine = read(INSTALLED_FOR) === machine;
  // pnpm keeps a copy of the lockfile that it last installed.
  if (sameMachine && read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;

  console.error('Setting up Tileturn. This happens once...');
  // pnpm would otherwise go on skipping the packages that it skipped before.
  if (!sameMachine) await rm(join(root, 'node_modules'), { recursive: true, force: true });
  const flags =
    '--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false';
  run(`npx --yes ${packageManager} install ${flags}`, true);
  writeFileSync(join(root, INSTALLED_FOR), machine);
}

/**
 * @param {string[]} words what follows `turbo run`
 * @param {{ quiet?: boolean }} options
 */
export async function turbo(words, { quiet = false } = {}) {
  await setUp();
  run(`turbo run ${words.join(' ')}`, quiet);
}

/**
 * Hands the terminal to a Node program, and ends with its exit code.
 * @param {string} folder where it runs, from the top of the workspace
 * @param {string[]} words
 */
export function node(folder, words) {
  const { status } = spawnSync(process.execPath, words, {
    cwd: join(root, folder),
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
