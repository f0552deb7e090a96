import { tileAt, type Grid } from './map.ts';
import { FLOOR, MOVES, offsetOf, playerMayEnter, type Position } from './rules.ts';

const OFFSETS = MOVES.map(offsetOf);

/** The moves of a shortest way round the walls, whatever the guards do. Empty if there is none. */
export function wayBetween(grid: Grid, from: Position, to: Position): string {
  if (!playerMayEnter(tileAt(grid, to.row, to.col))) return '';
  const { width, height } = grid;
  const start = from.row * width + from.col;
  const end = to.row * width + to.col;

  // The search spreads from the end, so each cell learns its next move: 1 + an index into MOVES.
  const onward = new Uint8Array(width * height);
  const queue = [end];
  for (let head = 0; head < queue.length && !onward[start]; head++) {
    const cell = queue[head]!;
    OFFSETS.forEach((offset, move) => {
      const row = Math.floor(cell / width) - offset.row;
      const col = (cell % width) - offset.col;
      const before = row * width + col;
      if (tileAt(grid, row, col) !== FLOOR || onward[before]) return;
      onward[before] = move + 1;
      queue.push(before);
    });
  }

  let moves = '';
  for (let cell = start; cell !== end && onward[cell];) {
    const move = onward[cell]! - 1;
    moves += MOVES[move]!;
    cell += OFFSETS[move]!.row * width + OFFSETS[move]!.col;
  }
  return moves;
}
