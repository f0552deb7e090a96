// Turns levels/ into dist/campaigns.json, with each par from the solver, so that neither app reads
// files or searches to open a campaign level.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { namingFiles, type Game } from '@tileturn/core';
import { readTextFile } from '@tileturn/core/classic';
import { GAMES } from '../src/catalogue.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { makePuzzle, type Puzzle } from '../src/puzzle.ts';

interface Entry {
  /** A file or, where a level has several, their folder. */
  path: string;
  title: string;
  lesson?: string;
}

async function compile(game: Game): Promise<Puzzle[]> {
  const manifest = fileURLToPath(import.meta.resolve(`@tileturn/levels/${game.id}/manifest.json`));
  const entries = JSON.parse(readTextFile(manifest)) as Entry[];
  return Promise.all(
    entries.map(async ({ path, title, lesson }, index) => {
      const base = join(dirname(manifest), path);
      const pathOf = (part: string): string =>
        game.parts.length === 1 ? base : join(base, `${part}.txt`);
      const paths = Object.fromEntries(game.parts.map((part) => [part, pathOf(part)]));
      const puzzle = namingFiles(paths, () =>
        makePuzzle(game, Object.values(paths).map(readTextFile), title),
      );
      const best = await runJob({ kind: 'best', game: game.id, files: puzzle.files });
      if (best.result !== 'solved') throw new Error(`${base}: ${best.result}`);
      return { ...puzzle, number: index + 1, lesson, par: best.par };
    }),
  );
}

const campaigns = await Promise.all(
  GAMES.map(async (game) => [game.id, await compile(game)] as const),
);
const out = new URL('../dist/', import.meta.url);
mkdirSync(out, { recursive: true });
writeFileSync(new URL('campaigns.json', out), JSON.stringify(Object.fromEntries(campaigns)));
