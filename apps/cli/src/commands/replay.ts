import { InputError, plural, replay as applyMoves } from '@tileturn/core';
import { openLevel, type Level } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { EXIT, print, remark, type Format } from '../system/output.ts';
import type { Appearance } from '../ui/theme.ts';
import { statesAfter, turnOf, writeAll } from './turns.ts';

interface Options extends Format, Appearance {
  readonly moves?: string;
  readonly trace?: boolean;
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
  if (options.json) {
    const result = JSON.stringify({ status, turns, score, board });
    return options.trace ? writeAll(traceAsJson(result, level, moves)) : print(result);
  }
  if (options.trace) await writeAll(traceAsText(level, moves));
  const outcome = [
    `${OUTCOMES[status]} ${plural(turns, 'move')}.`,
    status === 'lost' && game.scene(state).event?.text,
    score !== undefined && `Score: ${score}.`,
    turns < moves.length && `That leaves ${plural(moves.length - turns, 'move')} unused.`,
  ];
  print([...(options.trace ? [] : board), outcome.filter(Boolean).join(' ')].join('\n'));
}

/** `result` with the field `trace` added, a turn at a time: the whole may be too long for a string. */
function* traceAsJson(result: string, { game, start }: Level, moves: string): Iterable<string> {
  yield `${result.slice(0, -1)},"trace":[`;
  let comma = '';
  for (const [move, state] of statesAfter(game, start, moves)) {
    yield comma + JSON.stringify(turnOf(game, move, state));
    comma = ',';
  }
  yield ']}\n';
}

function* traceAsText({ game, start }: Level, moves: string): Iterable<string> {
  yield `Start\n${game.render(start).join('\n')}\n\n`;
  let count = 0;
  for (const [move, state] of statesAfter(game, start, moves)) {
    const { event, status, board } = turnOf(game, move, state);
    const score = game.coins ? `, score ${game.coins(state).held}` : '';
    yield `Turn ${++count}: ${move}, ${event}, ${status}${score}\n${board.join('\n')}\n\n`;
  }
}
