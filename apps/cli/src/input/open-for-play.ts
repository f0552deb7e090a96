import type { Puzzle } from '@tileturn/shell';
import { dailyPuzzle, randomDifficulty, randomJob, recogniseDaily } from '@tileturn/shell/daily';
import type { Runner } from '@tileturn/shell/jobs';
import { addPack, packById } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import type { ProgressStore } from '@tileturn/shell/progress';
import type { LevelFiles } from './level-files.ts';
import { isLevel, open } from './level.ts';
import { ownFilesOf } from './own-files.ts';
import type { Reloads } from './reload.ts';
import type { Target } from './target.ts';

export interface OpenLevel {
  readonly puzzle: Puzzle;
  /** The user's own files, if it came from some. */
  readonly own?: LevelFiles;
}

/** What there is to play: a pack, a level with any moves from its link, or a level being written. */
export type Opening =
  | { readonly kind: 'pack'; readonly pack: Pack }
  | (OpenLevel & { readonly kind: 'level'; readonly moves?: string })
  | (OpenLevel & { readonly kind: 'reloading'; readonly reloads: Reloads });

/**
 * Opens a target as this player knows it: a daily level as they began it, and a random one at their
 * difficulty. A pack joins their library.
 */
export async function openForPlay(
  target: Target,
  store: ProgressStore,
  run: Runner,
): Promise<Opening> {
  if (target.kind === 'daily')
    return { kind: 'level', puzzle: await dailyPuzzle(store, target, run) };
  if (target.kind === 'random') {
    const job = randomJob(target.game, randomDifficulty(store, target.game));
    return { kind: 'level', puzzle: await run(job) };
  }
  const opened = await open(target);
  if (opened.pack && !packById(store, opened.pack.id)) addPack(store, opened.pack);
  if (!isLevel(opened)) return { kind: 'pack', pack: opened.pack };
  const puzzle = opened.pack ? opened.puzzle() : await recogniseDaily(store, opened.puzzle(), run);
  return {
    kind: 'level',
    puzzle,
    moves: opened.moves,
    own: ownFilesOf(target),
  };
}
