import { MOVES } from '../rules.ts';

/** A copy, since a frozen array is slow to index. */
const LETTERS = [...MOVES];

/** A map with numbered cells. */
export interface Board {
  /** What the moves U, D, L and R add to a cell. */
  readonly steps: readonly number[];
  isBlocked(cell: number): boolean;
}

/** Whether a search found that the player can be alive on a cell after so many moves. */
export type WasOn = (cell: number, moves: number) => boolean;

/** A win of `length` moves, traced back from the exit. `wasOn` is asked about ever fewer moves. */
export function traceBack(board: Board, exit: number, length: number, wasOn: WasOn): string {
  const { steps } = board;
  let cell = exit;
  let straightOn = 0;
  let win = '';
  for (let moves = length - 1; moves >= 0; moves--) {
    // Bumps and straight lines are preferred, since a player follows them more easily.
    let bump = wasOn(cell, moves) ? 0 : steps.length;
    while (bump < steps.length && !board.isBlocked(cell + steps[bump]!)) bump++;
    if (bump < steps.length) {
      win = LETTERS[bump] + win;
      continue;
    }
    while (!wasOn(cell - steps[straightOn]!, moves)) straightOn = (straightOn + 1) % steps.length;
    cell -= steps[straightOn]!;
    win = LETTERS[straightOn] + win;
  }
  return win;
}
