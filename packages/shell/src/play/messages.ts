import { grouped, type MoveEvent, type SearchProgress } from '@tileturn/core';

export type Message = Pick<MoveEvent, 'text' | 'tone'>;

export function plainMessage(text: string): Message {
  return { text, tone: 'plain' };
}

export function searchMessage(progress?: SearchProgress): Message {
  return plainMessage(
    `Searching...${progress ? ` ${grouped(progress.states)} positions tried.` : ''}`,
  );
}

export const NOT_SOLVED = {
  unsolvable: { text: 'This level cannot be won.', tone: 'bad' },
  'gave-up': plainMessage(
    'The solver gave up: there are too many positions to try. A win may still exist.',
  ),
} as const satisfies Record<string, Message>;
