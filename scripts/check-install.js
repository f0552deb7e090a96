// Proves that what we ship works outside the checkout: each packed package alone, and the
// repository's last commit from a git URL. It tries this Node, and the binary that CURRENT_NODE
// names, if any, each with the npm that stands beside it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { root, turbo } from './workspace.js';

const ENGINES = ['mario', 'prison'];
const scratch = mkdtempSync(join(tmpdir(), 'tileturn-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/**
 * A way to run commands in a folder with only this Node, and none of our npm script's settings.
 * @param {string} cwd
 * @param {string} node
 */
function shellIn(cwd, node = process.execPath) {
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  );
  const paths = (process.env.PATH ?? '').split(delimiter).filter((path) => !path.startsWith(root));
  const PATH = [dirname(node), ...paths].join(delimiter);
  const env = { ...Object.fromEntries(outside), PATH, TILETURN_HOME: join(scratch, 'home') };
  return (/** @type {string} */ command, /** @type {string[]} */ ...words) =>
    execFileSync(command, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** @param {string} name one of the workspace's own tools */
const tool = (name) => join(root, 'node_modules', '.bin', name);

/** @param {string} folder */
function pack(folder) {
  const run = shellIn(join(root, folder));
  const tarball = join(
    scratch,
    run('npm', 'pack', '--silent', '--pack-destination', scratch).trim(),
  );
  run(tool('publint'), '--strict', tarball);
  return tarball;
}

/**
 * A new project that has installed one thing.
 * @param {string} source
 * @param {string} node
 */
function projectWith(source, node) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  const run = shellIn(folder, node);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  // npm 12 refuses a git URL without this, and npm 10 ignores it. The README gives the same flag.
  run('npm', 'install', ...(source.startsWith('git+') ? ['--allow-git=root'] : []), source);
  return { folder, run };
}

/**
 * @param {string} game
 * @param {string} tarball
 * @param {string} node
 */
function checkEngine(game, tarball, node) {
  const { folder, run } = projectWith(tarball, node);
  const installed = readdirSync(join(folder, 'node_modules'), {
    recursive: true,
    encoding: 'utf8',
  });
  assert.equal(
    installed.filter((path) => path.endsWith('package.json')).length,
    1,
    'it brings nothing along',
  );

  // The program is the examples in the package's own README, which use `./env` and `./levels` too.
  const name = `@tileturn/engine-${game}`;
  const readme = readFileSync(join(folder, 'node_modules', name, 'README.md'), 'utf8');
  const example = [...readme.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code).join('');
  for (const entry of ['', '/env', '/levels']) assert(example.includes(`'${name}${entry}'`));
  writeFileSync(join(folder, 'main.js'), example);
  assert.match(run('node', 'main.js'), /won/);
  run(
    'node',
    '--input-type=module',
    '-e',
    `import '${name}/classic'; import '${name}/game'; import '${name}/solver';`,
  );

  const types = `export * as classic from '${name}/classic';\nexport { game } from '${name}/game';\n`;
  writeFileSync(join(folder, 'typed.ts'), example + types);
  run(tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts');

  // What Vite makes must run where there is nothing of Node.
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./main.js"></script>');
  writeFileSync(
    join(folder, 'vite.config.js'),
    'export default { build: { modulePreload: false } };',
  );
  run(tool('vite'), 'build');
  const [bundle = ''] = readdirSync(join(folder, 'dist/assets'));
  /** @type {unknown[]} */
  const logged = [];
  const page = { console: { log: logged.push.bind(logged) }, TextDecoder, TextEncoder };
  runInNewContext(readFileSync(join(folder, 'dist/assets', bundle), 'utf8'), page);
  assert(logged.includes('won'));
}

/**
 * @param {string} source
 * @param {string} node
 */
function checkCommand(source, node) {
  const { folder, run } = projectWith(source, node);
  const tileturn = (/** @type {string[]} */ ...words) =>
    run(join(folder, 'node_modules/.bin/tileturn'), ...words);
  for (const game of ENGINES) {
    for (const level of ['30', 'daily']) {
      const { moves } = JSON.parse(tileturn('solve', game, level, '--json'));
      const link = tileturn('share', game, level, '--moves', moves).trim();
      assert.equal(JSON.parse(tileturn('replay', link, '--json')).status, 'won');
    }
  }
  for (const game of ENGINES) tileturn('cases', game, '--out', `${game}-cases`);
  cpSync(join(root, 'levels/prison'), join(folder, 'batch'), { recursive: true });
  tileturn('check', 'batch');
  tileturn('export', 'batch', '--out', 'game.html');
  tileturn('check', 'game.html');
}

await turbo(['build', '--filter=tileturn', '--filter=@tileturn/engine-*'], { quiet: true });
const command = pack('apps/cli');
const engines = ENGINES.map((game) => ({ game, tarball: pack(`packages/engine-${game}`) }));
for (const { tarball } of engines) shellIn(scratch)(tool('attw'), '--profile', 'esm-only', tarball);

const { CURRENT_NODE } = process.env;
for (const node of [process.execPath, ...(CURRENT_NODE ? [CURRENT_NODE] : [])]) {
  const run = shellIn(scratch, node);
  const version = `${run('node', '--version').trim()}, npm ${run('npm', '--version').trim()}`;
  for (const { game, tarball } of engines) {
    checkEngine(game, tarball, node);
    console.log(`Node ${version}: the ${game} engine works in Node, strict TypeScript and Vite`);
  }
  checkCommand(command, node);
  console.log(`Node ${version}: the packed command works`);
  checkCommand(`git+${pathToFileURL(root).href}`, node);
  console.log(`Node ${version}: the command works from a git URL`);
}
