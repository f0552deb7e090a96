import {
  grouped,
  type MoveEvent,
  type Scene,
  type SearchProgress,
  type Status,
} from '@tileturn/core';

export interface Message extends Pick<MoveEvent, 'text' | 'tone'> {
  /** What the board shows of it, in words. Without this, the player's surroundings are told. */
  readonly detail?: string;
}

export function plainMessage(text: string, detail?: string): Message {
  return { text, tone: 'plain', detail };
}

export function searchMessage(progress?: SearchProgress): Message {
  return plainMessage(
    `Searching...${progress ? ` ${grouped(progress.states)} positions tried.` : ''}`,
  );
}

/** What the last move did. The end of a replay is told apart, as it wins and loses nothing. */
export function eventMessage(
  { event }: Scene,
  status: Status,
  watching: boolean,
): Message | undefined {
  if (status === 'playing' || !event) return event;
  if (!watching) return status === 'won' ? event : { text: `You lost. ${event.text}`, tone: 'bad' };
  return plainMessage(
    `The replay ends in a ${status === 'won' ? 'win' : 'loss'}. Your own game is as you left it.`,
  );
}

export const NOT_SOLVED = {
  unsolvable: { text: 'This level cannot be won.', tone: 'bad' },
  'gave-up': plainMessage(
    'The solver gave up: there are too many positions to try. A win may still exist.',
  ),
} as const satisfies Record<string, Message>;
