// Runs the examples as a user would: outside the checkout, on the packed packages.

import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as mario from '@tileturn/engine-mario';
import { campaign as marioLevels } from '@tileturn/engine-mario/levels';
import * as prison from '@tileturn/engine-prison';
import { campaign as prisonLevels } from '@tileturn/engine-prison/levels';
import { pythonEnv, pythonWith } from '@tileturn/python';
import { afterAll, beforeAll, expect, test } from 'vitest';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const python = pythonWith('numpy');
const project = mkdtempSync(join(tmpdir(), 'tileturn-examples-'));
const run = (program, words, input?) =>
  execFileSync(program, words, { cwd: project, encoding: 'utf8', input }).trimEnd().split(/\r?\n/);

beforeAll(() => {
  cpSync(near('..'), project, { recursive: true, filter: (path) => !/node_modules$/.test(path) });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const folders = ['packages/engine-mario', 'packages/engine-prison', 'apps/cli'];
  const npm = (words) => execSync(`npm ${words}`, { cwd: project, encoding: 'utf8' });
  const tarballs = npm(
    `pack --silent ${folders.map((each) => `"${near(`../../${each}`)}"`).join(' ')}`,
  );
  npm(`install --offline --no-audit ${tarballs.replace(/\s+/g, ' ')}`);
});
afterAll(() => rmSync(project, { recursive: true }));

test.each([
  ['mario', marioLevels],
  ['prison', prisonLevels],
])('the %s campaign is that of levels/', (game, campaign) => {
  const read = (path) => readFileSync(near(`../../levels/${game}/${path}`), 'utf8');
  const expected = JSON.parse(read('manifest.json')).map(({ title, path }) => ({
    title,
    files: (game === 'mario' ? [path] : [`${path}/map.txt`, `${path}/guards.txt`]).map(read),
  }));
  expect(campaign).toEqual(expected);
});

test('the breadth-first bot wins every prison at par', () => {
  const lines = run(process.execPath, ['breadth-first.js']);
  expect(lines).toHaveLength(prisonLevels.length);
  prisonLevels.forEach(({ files }, index) => {
    const start = prison.load(...files);
    const moves = lines[index].split(' ').at(-1);
    expect(prison.status([...moves].reduce(prison.step, start))).toBe('won');
    expect(moves).toHaveLength(prison.solve(start).moves.length);
  });
});

test('the agent learns', () => {
  const rates = run(process.execPath, ['q-learning.js']).map((line) => +/(\d+)%/.exec(line)[1]);
  expect(rates[0]).toBeLessThan(50);
  expect(rates.at(-1)).toBeGreaterThan(90);
});

test.each([
  ['mario', mario, marioLevels, { r: 'd', l: 'a', a: 'e', n: 'c' }, 'Level complete!'],
  ['prison', prison, prisonLevels, { U: 'w', L: 'a', D: 's', R: 'd' }, 'Escaped!'],
])('the front end plays %s', (id, engine, campaign, keys, won) => {
  const typed = [...engine.solve(engine.load(...campaign[2].files)).moves].map(
    (move) => keys[move],
  );
  expect(run(process.execPath, ['front-end.js', id, '3'], typed.join('\n')).at(-1)).toBe(won);
});

test.skipIf(!python)('the Python learner beats a random player on new levels', () => {
  const lines = execFileSync(python, ['imitation.py'], {
    cwd: project,
    encoding: 'utf8',
    env: pythonEnv(join(project, 'node_modules/tileturn/dist/tileturn.js')),
  });
  const [random, learner] = [...lines.matchAll(/won (\d+) of 300/g)].map(([, wins]) => +wins);
  expect(learner).toBeGreaterThan(Math.max(30, 5 * random));
});
