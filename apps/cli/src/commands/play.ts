import { InputError } from '@tileturn/core';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { packById, whatNext } from '@tileturn/shell/library';
import type { ProgressStore } from '@tileturn/shell/progress';
import { readLevel } from '../input/level-files.ts';
import { openForPlay, type Opening } from '../input/open-for-play.ts';
import { reloadsOf } from '../input/reload.ts';
import { targetOf, type Target } from '../input/target.ts';
import { hasTerminal, print } from '../system/output.ts';
import { checkPacksBriefly, openProgress } from '../system/progress.ts';
import { runInWorker } from '../system/workers.ts';
import { openApp } from '../ui/start.ts';
import type { Appearance } from '../ui/theme.ts';

interface Options extends Appearance {
  readonly plain?: boolean;
  readonly reload?: boolean;
}

export async function play(words: string[], options: Options): Promise<void> {
  const target = targetOf(words);
  const store = openProgress();
  const opening = options.reload
    ? reloading(target)
    : await openForPlay(target, store, runInWorker);
  if (options.plain || !hasTerminal()) await playPlainly(opening, store);
  else await openApp(opening, options, store);
}

/** In place of the menu, for a screen reader: plays plainly what Continue would open. */
export async function playNext(): Promise<void> {
  const store = openProgress();
  const puzzle = whatNext(store) ?? BUILT_IN_PACKS[0]!.levels[0]!;
  const pack = puzzle.pack && packById(store, puzzle.pack);
  const names = BUILT_IN_PACKS.map(({ id }) => id).join(', ');
  print(`For other levels, quit and run tileturn play with one of ${names}, or with --help.`);
  await playPlainly(pack ? { kind: 'pack', pack } : { kind: 'level', puzzle }, store);
}

async function playPlainly(opening: Opening, store: ProgressStore): Promise<void> {
  await checkPacksBriefly(store);
  await (await import('../plain/session.ts')).playPlain(opening, store);
}

function reloading(target: Target): Opening {
  if (target.kind !== 'files') throw new InputError('--reload needs a level that is in a file.');
  return {
    kind: 'reloading',
    puzzle: readLevel(target, target.texts).puzzle(),
    own: target,
    reloads: reloadsOf(target),
  };
}
