// Turns each folder of levels/ into a pack in dist/packs.json, with each par from the solver, so
// that neither app reads files or searches to open a built-in level.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../src/catalogue.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { folderAt } from '../src/disk/level-folder.ts';
import { levelIn, MANIFEST, packFromFolder, withId } from '../src/packs/index.ts';
import type { Pack } from '../src/packs/pack.ts';

const LEVELS = fileURLToPath(new URL('.', import.meta.resolve('@tileturn/levels/package.json')));

async function compile(id: string): Promise<Pack> {
  const pack = withId(packFromFolder(folderAt(join(LEVELS, id))), id);
  const levels = pack.levels.map(async ({ number }) => {
    const level = levelIn(pack, number);
    const best = await runJob({ kind: 'best', game: level.game, files: level.files });
    if (best.result !== 'solved') throw new Error(`${id} ${number}: ${best.result}`);
    return { ...level, number, par: best.par };
  });
  return { ...pack, author: pack.author || 'Tileturn', levels: await Promise.all(levels) };
}

const folders = readdirSync(LEVELS).filter((name) => existsSync(join(LEVELS, name, MANIFEST)));
const ids = new Set([...GAMES.map(({ id }) => id), ...folders.sort()]);
const packs = await Promise.all([...ids].map(compile));
const out = new URL('../dist/', import.meta.url);
mkdirSync(out, { recursive: true });
writeFileSync(new URL('packs.json', out), JSON.stringify(packs));
