// How each engine is built. Core goes into the bundle, types included, so that an engine installs alone.

import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { licences } from './tsdown.licences.js';

const game = basename(process.cwd()).replace('engine-', '');
const read = (path) => readFileSync(path, 'utf8');

/** The levels of a built-in pack, as the text of a JavaScript value. */
function levelsOf(pack) {
  const folder = join('node_modules/@tileturn/levels', pack);
  const manifest = JSON.parse(read(join(folder, 'manifest.json')));
  const levels = (manifest.levels ?? manifest).map(({ title, path }) => ({
    title,
    files: statSync(join(folder, path)).isFile()
      ? [read(join(folder, path))]
      : ['map.txt', 'guards.txt'].map((name) => read(join(folder, path, name))),
  }));
  return JSON.stringify(levels);
}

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
  define: { CAMPAIGN: levelsOf(game), EXPERT: levelsOf(`${game}-expert`) },
  platform: 'neutral',
  deps: { onlyBundle: false, neverBundle: [/^node:/] },
  dts: { eager: true },
  logLevel: 'warn',
  failOnWarn: true,
  checks: { pluginTimings: false },
  plugins: [licences],
};
