// What `replay --trace` and `play --json` both report.

import { once } from 'node:events';
import type { Game, Status } from '@tileturn/core';

export interface Turn {
  /** Null where a program only asked to see the board. */
  readonly move: string | null;
  readonly event: string;
  readonly status: Status;
  readonly board: readonly string[];
}

export function turnOf(game: Game, move: string | null, state: unknown): Turn {
  return { move, event: game.event(state), status: game.status(state), board: game.render(state) };
}

/** Each move with the state that it leads to, until the moves run out or the game ends. */
export function* statesAfter(
  game: Game,
  state: unknown,
  moves: string,
): Iterable<[string, unknown]> {
  for (const move of moves) {
    if (game.status(state) !== 'playing') return;
    yield [move, (state = game.step(state, move))];
  }
}

const BATCH = 64 * 1024;

/** Writes to standard output no faster than it is read, so a long trace needs little memory. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let batch = '';
  const flush = async (): Promise<void> => {
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  };
  for (const piece of pieces) {
    batch += piece;
    if (batch.length >= BATCH) await flush();
  }
  await flush();
}
