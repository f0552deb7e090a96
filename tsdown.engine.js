// How each engine is built. Core goes into the bundle, types included, so that an engine installs alone.

import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

const game = basename(process.cwd()).replace('engine-', '');
const folder = join('node_modules/@tileturn/levels', game);
const read = (path) => readFileSync(join(folder, path), 'utf8');

const campaign = JSON.parse(read('manifest.json')).map(({ title, path }) => ({
  title,
  files: statSync(join(folder, path)).isFile()
    ? [read(path)]
    : [read(join(path, 'map.txt')), read(join(path, 'guards.txt'))],
}));

export default {
  cwd: process.cwd(),
  entry: {
    index: 'src/index.ts',
    classic: 'src/classic/index.ts',
    env: 'src/env/index.ts',
    game: 'src/game.ts',
    solver: 'src/solver/index.ts',
    levels: 'src/levels.ts',
  },
  define: { CAMPAIGN: JSON.stringify(campaign) },
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  dts: { eager: true },
  logLevel: 'warn',
  failOnWarn: true,
  checks: { pluginTimings: false },
};
