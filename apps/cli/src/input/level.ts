// From the words of a LEVEL or a PACK to one that loads. Each kind loads only the code that it needs.

import { grouped, InputError, printable, quoted } from '@tileturn/core';
import { gameById, GAMES, type Puzzle } from '@tileturn/shell';
import { dailyJob, randomJob, USUAL_DIFFICULTY, type GenerateJob } from '@tileturn/shell/daily';
import { levelIn, noSuchLevel, type Pack } from '@tileturn/shell/packs';
import { remark } from '../system/output.ts';
import { readLevel, type Level } from './level-files.ts';
import { formsOf, targetOf, type FileTarget, type Target } from './target.ts';

export type { Level };

export type Opened = Level | { readonly pack: Pack };

export function isLevel(opened: Opened): opened is Level {
  return 'start' in opened;
}

export function openTarget(words: readonly string[]): Promise<Opened> {
  return open(targetOf(words));
}

export async function openLevel(words: readonly string[]): Promise<Level> {
  const opened = await openTarget(words);
  if (isLevel(opened)) return opened;
  if (opened.pack.levels.length === 1) return numbered(opened.pack, 1);
  const { title, levels } = opened.pack;
  throw new InputError(
    `${title} is a pack. Add the number of a level, from 1 to ${grouped(levels.length)}.`,
  );
}

export async function openPack(word: string): Promise<Pack> {
  return packOf(await openTarget([word]));
}

export async function open(target: Target): Promise<Opened> {
  switch (target.kind) {
    case 'files':
      return readLevel(target);
    case 'daily':
      return generated(dailyJob(target.game, target.date));
    case 'random': {
      const job = randomJob(target.game, USUAL_DIFFICULTY);
      remark(`${job.title}.`);
      return generated(job);
    }
    case 'link': {
      const opened = await (await import('@tileturn/shell/links')).openLink(target.link);
      return 'pack' in opened ? opened : fromPuzzle(opened.puzzle, opened.moves);
    }
    case 'built-in':
      return { pack: await builtInPack(target.id) };
    case 'numbered':
      if (target.pack.kind === 'level-set')
        return fromPuzzle(await levelInSet(target.pack, target.number));
      return numbered(await packOf(await open(target.pack)), target.number);
    default:
      return { pack: (await import('./packs.ts')).packIn(target) };
  }
}

/** Reads no further than that level, so a set may be of any size. */
async function levelInSet({ file, reader }: FileTarget, number: number): Promise<Puzzle> {
  const { levelsInSet, puzzleFrom } = await import('./packs.ts');
  let count = 0;
  for (const level of levelsInSet(reader.lines(), file.name)) {
    if (++count === number)
      return puzzleFrom({ ...level, title: level.title || `Level ${number}` });
  }
  throw noSuchLevel(printable(file.name), number, count);
}

async function packOf(opened: Opened): Promise<Pack> {
  return isLevel(opened) ? (await import('./packs.ts')).packOfLevel(opened.puzzle()) : opened.pack;
}

async function builtInPack(id: string): Promise<Pack> {
  const { BUILT_IN_PACKS } = await import('@tileturn/shell/built-in');
  const pack = BUILT_IN_PACKS.find((each) => each.id === id);
  if (pack) return pack;
  const ids = BUILT_IN_PACKS.map((each) => each.id).join(', ');
  throw new InputError(
    `${quoted(id)} is no file, folder, link or built-in pack (${ids}). A level may also be:\n${GAMES.map(formsOf).join('\n')}`,
  );
}

function numbered(pack: Pack, number: number): Level {
  return { ...fromPuzzle(levelIn(pack, number)), pack };
}

async function generated(job: GenerateJob): Promise<Level> {
  return fromPuzzle(await (await import('@tileturn/shell/jobs')).runJob(job));
}

function fromPuzzle(puzzle: Puzzle, moves = ''): Level {
  const game = gameById(puzzle.game);
  return { game, start: game.load(...puzzle.files), moves, puzzle: () => puzzle };
}
