import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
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
import { USUAL_DIFFICULTY } from '@tileturn/shell/daily';
import { joinParts } from '@tileturn/shell/files';
import type { MadeLevel, Recipe } from '@tileturn/shell/generate';
import { runJob } from '@tileturn/shell/jobs';
import { MANIFEST, PACK_LIMITS, packAsFiles } from '@tileturn/shell/packs';
import { generateSet, MAX_SET_LEVELS, type SetOptions } from '@tileturn/shell/sets';
import { pathsIn } from '../input/level-files.ts';
import { metered } from '../system/meter.ts';
import { print, remark, type Format } from '../system/output.ts';
import { checkAbsent, saveFiles } from '../system/save-files.ts';
import { runInWorker } from '../system/workers.ts';

interface Options extends Format, Recipe {
  readonly seed?: string;
  readonly difficulty?: string;
  readonly count?: string;
  readonly out?: string;
  readonly jsonl?: boolean;
}

export async function generate(id: string, options: Options): Promise<void> {
  const game = gameById(id);
  const { seed = freshSeed(), quick, classic, split, out, jsonl } = options;
  const { difficulty = quick ? undefined : String(USUAL_DIFFICULTY) } = options;
  const difficulties = difficulty === undefined ? undefined : readDifficulty(difficulty);
  if (options.count === undefined && difficulties?.[0] !== difficulties?.[1])
    throw new InputError('A range of difficulties needs --count.');
  const count = readCount(options);
  const set = { game: game.id, seed, count, difficulties, quick, classic, split };

  if (jsonl) await printSet(set);
  else if (options.count === undefined) return generateOne(game, set, options);
  else if (out === undefined)
    throw new InputError('--count needs --out, the folder for a pack, or --jsonl.');
  else await savePack(game, set, out, options);
  const graded = difficulty === undefined ? '' : `, difficulty ${difficulty}`;
  remark(`${plural(count, 'level')} from seed ${quoted(seed)}${graded}.`);
}

async function generateOne(game: Game, set: SetOptions, options: Options): Promise<void> {
  const { out, json } = options;
  const orders = [{ seed: set.seed, difficulty: set.difficulties?.[0] }];
  const [level] = (await runJob({ kind: 'levels', ...set, orders })) as [MadeLevel];
  const { files, difficulty, par, allCoinsPar = par } = level;
  if (out !== undefined) saveFiles(pathsIn(out, game).map((path, part) => [path, files[part]!]));

  if (json) print(JSON.stringify(level));
  else if (out !== undefined) print(pathsIn(out, game).map(printable).join('\n'));
  else process.stdout.write(joinParts(game, files));
  if (json && options.seed !== undefined) return;
  const graded = difficulty === null ? '' : `, difficulty ${difficulty}`;
  const withCoins = allCoinsPar === par ? '' : ` (${allCoinsPar} with every coin)`;
  remark(`Seed ${quoted(set.seed)}${graded}, par ${par}${withCoins}.`);
}

/** A line of JSON for each level. The search waits whenever the reader does. */
async function printSet(set: SetOptions): Promise<void> {
  async function* lines(): AsyncIterable<string> {
    for await (const levels of batchesOf(set))
      yield levels.map((level) => `${JSON.stringify({ ...level, idea: undefined })}\n`).join('');
  }
  await pipeline(lines, process.stdout, { end: false });
}

/** A folder with a manifest. */
async function savePack(game: Game, set: SetOptions, out: string, { json }: Format): Promise<void> {
  checkAbsent(join(out, MANIFEST));
  const made: MadeLevel[] = [];
  for await (const levels of batchesOf(set)) made.push(...levels);

  const levels = made.map(({ idea, files }, index) => ({
    game: game.id,
    title: idea?.name ?? `Level ${index + 1}`,
    lesson: idea?.lesson,
    files,
  }));
  const files = packAsFiles({ title: `${game.title}, seed ${set.seed}`, author: '', levels });
  saveFiles(files.map(([path, text]) => [join(out, path), text]));
  print(json ? JSON.stringify(made) : printable(out));
}

function batchesOf(set: SetOptions): AsyncIterable<MadeLevel[]> {
  return metered('Generating', set.count, generateSet(set, runInWorker, availableParallelism()));
}

function readCount({ count = '1', jsonl }: Options): number {
  const limit = jsonl ? MAX_SET_LEVELS : PACK_LIMITS.levels;
  const number = Number(count);
  if (Number.isInteger(number) && number >= 1 && number <= limit) return number;
  const more = jsonl ? '' : ` With --jsonl it is ${grouped(MAX_SET_LEVELS)}.`;
  throw new InputError(
    `--count must be a whole number from 1 to the limit of ${grouped(limit)}.${more}`,
  );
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
