import { InputError, plural, replay as applyMoves } from '@tileturn/core';
import { openLevel } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import type { Appearance } from '../ui/theme.ts';

interface Options extends Format, Appearance {
  readonly moves?: string;
  readonly watch?: boolean;
}

const OUTCOMES = { won: 'Won in', lost: 'Lost after', playing: 'Still playing after' };

export async function replay(words: string[], options: Options): Promise<void> {
  const level = await openLevel(words);
  const { game } = level;
  const moves = await movesFor(level, options.moves);
  const { state, turns } = applyMoves(game, level.start, moves);
  const status = game.status(state);
  const score = game.coins?.(state).held;
  const board = game.render(state);

  if (options.watch) {
    if (moves === '') throw new InputError('There are no moves to watch; give some with --moves.');
    const keyboard = (await import('../system/keyboard.ts')).openKeyboard();
    if (keyboard)
      await (await import('../ui/start.ts')).watch(level.puzzle(), moves, keyboard, options);
    else remark('Watching needs a terminal, so here is the outcome alone.');
  }

  process.exitCode = EXIT[status];
  if (options.json) return print(JSON.stringify({ status, turns, score, board }));
  const outcome = [
    `${OUTCOMES[status]} ${plural(turns, 'move')}.`,
    status === 'lost' && game.scene(state).event?.text,
    score !== undefined && `Score: ${score}.`,
    turns < moves.length && `That leaves ${plural(moves.length - turns, 'move')} unused.`,
  ];
  print([...board, outcome.filter(Boolean).join(' ')].join('\n'));
}
