import { InputError } from '@tileturn/core';
import { filesNamedBy, openLevel } from '../level.ts';
import { hasTerminal } from '../output.ts';
import { reloadsOf } from '../reload.ts';
import type { Appearance } from '../ui/theme.ts';

interface Options extends Appearance {
  readonly plain?: boolean;
  readonly reload?: boolean;
}

export async function play(words: string[], options: Options): Promise<void> {
  const files = filesNamedBy(words);
  if (options.reload && !files) throw new InputError('--reload needs a level that is in a file.');
  const reloads = options.reload && files ? reloadsOf(files) : undefined;
  const puzzle = (await openLevel(words)).puzzle();
  if (options.plain || !hasTerminal())
    await (await import('../plain.ts')).playPlain(puzzle, reloads);
  else await (await import('../ui/start.ts')).openGame(puzzle, reloads, options);
}
