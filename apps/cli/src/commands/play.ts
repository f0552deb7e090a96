import { InputError, plural, replay } from '@tileturn/core';
import type { Puzzle } from '@tileturn/shell';
import { filesNamedBy, openLevel, type Level } from '../input/level.ts';
import { hasTerminal } from '../system/output.ts';
import { reloadsOf } from '../input/reload.ts';
import type { Appearance } from '../ui/theme.ts';

interface Options extends Appearance {
  readonly plain?: boolean;
  readonly reload?: boolean;
}

export async function play(words: string[], options: Options): Promise<void> {
  const files = filesNamedBy(words);
  if (options.reload && !files) throw new InputError('--reload needs a level that is in a file.');
  const reloads = options.reload && files ? reloadsOf(files) : undefined;
  const puzzle = withChallenge(await openLevel(words));
  if (options.plain || !hasTerminal())
    await (await import('./play-plain.ts')).playPlain(puzzle, reloads);
  else await (await import('../ui/start.ts')).openGame(puzzle, reloads, options);
}

/** A link that brings a win sets the mark to beat. */
function withChallenge({ game, start, moves, puzzle }: Level): Puzzle {
  const { state, turns } = replay(game, start, moves);
  if (game.status(state) !== 'won') return puzzle();
  return { ...puzzle(), lesson: `The sender won this in ${plural(turns, 'move')}.` };
}
