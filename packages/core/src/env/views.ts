// What a player sees: a rectangle of codes, copied out of a board.

import type { Board, ViewShape } from './boards.ts';

/** Both games give the player this code. */
export const PLAYER = 2;
/** A code's lowest three bits say what is in the cell. The others are flags, such as danger. */
export const KIND_BITS = 7;

/** Where a game's player stands. */
export interface Viewpoint extends Pick<Board, 'origin' | 'pitch'> {
  /** The index of the player's cell among the codes. */
  readonly cell: number;
}

/**
 * Copies the views of the games from `first` up to `end` out of `boards`, each into its own part of
 * `target`, and draws the players on them.
 */
export function copyViews(
  boards: DataView,
  view: ViewShape,
  games: readonly Viewpoint[],
  first: number,
  end: number,
  target: DataView,
): void {
  const { width, height, isCentred } = view;
  if (isCentred && width === 7) return copySevenBySeven(boards, games, first, end, target);
  for (let game = first, to = first * height * width; game < end; game++, to += height * width) {
    const { cell, origin, pitch } = games[game]!;
    const corner = isCentred ? cell - (width >> 1) * (pitch + 1) : origin;
    for (let row = 0; row < height; row++)
      copyRow(boards, corner + row * pitch, target, to + row * width, width);
    const row = Math.floor((cell - corner) / pitch);
    // A player who has fallen off the level may be below the view.
    if (row < height)
      target.setUint8(
        to + cell - corner - row * (pitch - width),
        withPlayer(boards.getUint8(cell)),
      );
  }
}

function withPlayer(code: number): number {
  return (code & ~KIND_BITS) | PLAYER;
}

// Both of these copy eight cells at once as the bits of a float. Codes are below 127, so none is a
// NaN, whose bits a copy might change.

function copyRow(
  boards: DataView,
  from: number,
  target: DataView,
  to: number,
  width: number,
): void {
  if (width < 8) {
    for (let col = 0; col < width; col++) target.setUint8(to + col, boards.getUint8(from + col));
    return;
  }
  const last = width - 8;
  for (let col = 0; col < last; col += 8)
    target.setFloat64(to + col, boards.getFloat64(from + col, true), true);
  target.setFloat64(to + last, boards.getFloat64(from + last, true), true);
}

/** The usual view. Written out, with all the reads first, it takes a third of the time. */
function copySevenBySeven(
  boards: DataView,
  games: readonly Viewpoint[],
  first: number,
  end: number,
  target: DataView,
): void {
  for (let game = first, to = first * 49; game < end; game++, to += 49) {
    const { cell, pitch } = games[game]!;
    let from = cell - 3 * (pitch + 1);
    // A float holds eight cells, so each row spills one into the row that is nearer the middle, which
    // is written later. The middle row is written last, in two halves that spill nothing.
    const row0 = boards.getFloat64(from, true);
    const row1 = boards.getFloat64((from += pitch), true);
    const row2 = boards.getFloat64((from += pitch), true);
    const toPlayer = boards.getInt32((from += pitch), true);
    const fromPlayer = boards.getInt32(cell, true);
    const row4 = boards.getFloat64((from += pitch - 1), true);
    const row5 = boards.getFloat64((from += pitch), true);
    const row6 = boards.getFloat64(from + pitch, true);
    target.setFloat64(to, row0, true);
    target.setFloat64(to + 7, row1, true);
    target.setFloat64(to + 14, row2, true);
    target.setFloat64(to + 41, row6, true);
    target.setFloat64(to + 34, row5, true);
    target.setFloat64(to + 27, row4, true);
    target.setInt32(to + 21, toPlayer, true);
    target.setInt32(to + 24, withPlayer(fromPlayer), true);
  }
}
