import type { Grid } from '../../map.ts';
import { WALL } from '../../rules.ts';
import { MOST_WORDS, OPEN, SETS } from './sets.ts';

/** Room for a map's tiles, and for reading a few bytes past either end. */
const SPARE = 4;
const tileBytes = /* @__PURE__ */ new Uint8Array(32 * MOST_WORDS + 2 * SPARE);
const tileWords = /* @__PURE__ */ new DataView(tileBytes.buffer);

/**
 * Fills the set `OPEN` for a map whose rows and columns may be mirrored, which -1 stands for. It takes
 * four diagonals at a time, as they cross a row at four tiles that are read as one word.
 */
export function markOpen({ width, height, tiles }: Grid, down: number, right: number): void {
  tileBytes.set(tiles, SPARE);
  const isForward = right > 0;
  const corner = SPARE + (down > 0 ? 0 : tiles.length - width) + (isForward ? 0 : width - 4);
  const along = (down * width - right) | 0;
  for (let first = 0; first < height; first += 32) {
    const rows = Math.min(32, height - first);
    const word = OPEN + 1 + first + (first >> 5) * width;
    for (let diagonal = 0; diagonal < width + rows; diagonal += 4) {
      const end = Math.min(diagonal + 4, rows);
      let row = Math.max(0, diagonal + 1 - width);
      let at = (corner + down * first * width + right * diagonal + along * row) | 0;
      let [a, b, c, d] = [0, 0, 0, 0];
      for (; row < end; row++, at = (at + along) | 0) {
        // The sum sets the top bit of each byte that is no wall.
        const open = (tileWords.getInt32(at, isForward) ^ (WALL * 0x01010101)) + 0x7f7f7f7f;
        a |= ((open >> 7) & 1) << row;
        b |= ((open >> 15) & 1) << row;
        c |= ((open >> 23) & 1) << row;
        d |= ((open >> 31) & 1) << row;
      }
      SETS[word + diagonal] = a & rowsOn(diagonal, width);
      SETS[word + diagonal + 1] = b & rowsOn(diagonal + 1, width);
      SETS[word + diagonal + 2] = c & rowsOn(diagonal + 2, width);
      SETS[word + diagonal + 3] = d & rowsOn(diagonal + 3, width);
    }
  }
}

/** The rows in which a diagonal is on the map. */
function rowsOn(diagonal: number, width: number): number {
  return rowsFrom(diagonal + 1 - width) & ~rowsFrom(diagonal + 1);
}

function rowsFrom(row: number): number {
  return row > 31 ? 0 : -1 << Math.max(0, row);
}
