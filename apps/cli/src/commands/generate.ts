import { join } from 'node:path';
import {
  DIFFICULTIES,
  grouped,
  InputError,
  plural,
  printable,
  quoted,
  type Game,
} from '@tileturn/core';
import { freshSeed, gameById } from '@tileturn/shell';
import { MANIFEST, PACK_LIMITS } from '@tileturn/shell/packs';
import { pathsIn } from '../input/level-files.ts';
import { meter } from '../system/meter.ts';
import { print, remark, type Format } from '../system/output.ts';
import { checkAbsent, saveFiles } from '../system/save-files.ts';

interface Options extends Format {
  readonly seed?: string;
  readonly difficulty: string;
  readonly count?: string;
  readonly classic?: boolean;
  readonly out?: string;
}

export async function generate(id: string, options: Options): Promise<void> {
  const { seed = freshSeed(), difficulty, classic, out, json } = options;
  const game = gameById(id);
  if (options.count !== undefined) return generatePack(game, { ...options, seed });
  const [easiest, hardest] = readDifficulty(difficulty);
  if (easiest !== hardest) throw new InputError('A range of difficulties needs --count.');
  const level = (await game.search()).generate({ seed, difficulty: easiest, classic });
  if (out !== undefined)
    saveFiles(pathsIn(out, game).map((path, part) => [path, level.files[part]!]));

  if (json) print(JSON.stringify(level));
  else if (out !== undefined) print(pathsIn(out, game).map(printable).join('\n'));
  else print(level.files.map((text) => text.replace(/\n$/, '')).join('\n\n'));
  if (!json || options.seed === undefined) {
    remark(`Seed ${quoted(seed)}, difficulty ${difficulty}, par ${level.par}.`);
  }
}

/** A folder with a manifest, whose levels go from one end of the range to the other. */
async function generatePack(
  game: Game,
  options: Options & { readonly seed: string },
): Promise<void> {
  const { seed, classic, out, json } = options;
  const count = Number(options.count);
  if (!Number.isInteger(count) || count < 1 || count > PACK_LIMITS.levels) {
    throw new InputError(
      `--count must be a whole number from 1 to the limit of ${grouped(PACK_LIMITS.levels)}.`,
    );
  }
  if (out === undefined) throw new InputError('--count needs --out, the folder for the pack.');
  const [first, last] = readDifficulty(options.difficulty);
  checkAbsent(join(out, MANIFEST));

  const search = await game.search();
  const metered = meter('Generating', count);
  const made = [];
  for (let index = 0; index < count; index++) {
    const difficulty = first + Math.round(((last - first) * index) / Math.max(1, count - 1));
    made.push(
      await metered(async () =>
        search.generate({ seed: `${seed}-${index + 1}`, difficulty, classic }),
      ),
    );
  }

  const files: [string, string][] = [];
  const levels = made.map((level, index) => {
    const number = String(index + 1).padStart(String(count).length, '0');
    const path = game.parts.length === 1 ? `${number}.txt` : number;
    const paths = game.parts.length === 1 ? [join(out, path)] : pathsIn(join(out, path), game);
    paths.forEach((each, part) => files.push([each, level.files[part]!]));
    return { path, title: level.idea.name, lesson: level.idea.lesson };
  });
  const manifest = { title: `${game.title}, seed ${seed}`, author: '', levels };
  saveFiles([...files, [join(out, MANIFEST), `${JSON.stringify(manifest, undefined, 2)}\n`]]);
  print(json ? JSON.stringify(made) : printable(out));
  remark(`${plural(count, 'level')} from seed ${quoted(seed)}, difficulty ${options.difficulty}.`);
}

function readDifficulty(text: string): [first: number, last: number] {
  const [first, last = first, more] = text
    .split(/\.\.|-/)
    .map((end) => DIFFICULTIES.find((each) => `${each}` === end.trim()) ?? 0);
  if (first && last && more === undefined) return [first, last];
  throw new InputError(
    `The difficulty is one of ${DIFFICULTIES.join(', ')} or a range such as 2..4, not ${quoted(text)}.`,
  );
}
