import { plural, type Game, type MoveEvent } from '@tileturn/core';
import type { Hint } from './jobs.ts';

export type Message = Pick<MoveEvent, 'text' | 'tone'>;

export const SEARCHING: Message = { text: 'Searching...', tone: 'plain' };

export const NOT_SOLVED = {
  unsolvable: { text: 'This level cannot be won.', tone: 'bad' },
  'gave-up': { text: 'The solver gave up: there are too many positions to try.', tone: 'plain' },
} as const satisfies Record<string, Message>;

export function hintMessage(game: Game, hint: Hint): Message {
  if (hint.result === 'gave-up') return NOT_SOLVED['gave-up'];
  if (hint.result === 'solved') {
    const text = `Hint: ${game.moves[hint.moves[0]!]}. A win is ${plural(hint.moves.length, 'move')} away.`;
    return { text, tone: 'good' };
  }
  if (hint.lastWinnable === undefined)
    return { text: 'No win is possible from here.', tone: 'bad' };
  const when = hint.lastWinnable === 0 ? 'the start' : `move ${hint.lastWinnable}`;
  return { text: `No win is left from here. The last chance was at ${when}.`, tone: 'bad' };
}
