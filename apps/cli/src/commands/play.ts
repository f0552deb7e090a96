import { InputError } from '@tileturn/core';
import { readLevel } from '../input/level-files.ts';
import { openForPlay, type Opening } from '../input/open-for-play.ts';
import { reloadsOf } from '../input/reload.ts';
import { targetOf, type Target } from '../input/target.ts';
import { hasTerminal } from '../system/output.ts';
import { openProgress } from '../system/progress.ts';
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
  if (options.plain || !hasTerminal())
    await (await import('../plain/session.ts')).playPlain(opening, store);
  else await openApp(opening, options, store);
}

function reloading(target: Target): Opening {
  if (target.kind !== 'files') throw new InputError('--reload needs a level that is in a file.');
  return {
    kind: 'reloading',
    puzzle: readLevel(target, target.texts).puzzle(),
    reloads: reloadsOf(target),
  };
}
