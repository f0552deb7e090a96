import { inView, type Point, type Size, type View } from '../scene.ts';

/** A view of a board, whose cell codes stand row after row from `codes[offset]` on. */
export interface Observation extends View {
  readonly codes: Uint8Array;
  readonly offset: number;
}

/** The codes of a level's tiles, row after row from the top. */
export interface Background extends Size {
  readonly codes: Uint8Array;
}

/** Shorter rows are copied cell by cell, which is quicker than making a subarray. */
const LONG_ROW = 32;

/** `codes` gives the code of each tile. */
export function backgroundOf(
  { width, height }: Size,
  tiles: Uint8Array,
  codes: Readonly<Record<number, number>>,
): Background {
  return { width, height, codes: tiles.map((tile) => codes[tile]!) };
}

/** Cells off the board get the code `outside`. */
export function drawBackground(
  { codes, offset, x, y, width, height }: Observation,
  background: Background,
  outside: number,
): void {
  const source = background.codes;
  if (x === 0 && y === 0 && width === background.width && height === background.height)
    return codes.set(source, offset);
  codes.fill(outside, offset, offset + width * height);
  const left = Math.max(0, x);
  const length = Math.min(background.width, x + width) - left;
  const bottom = Math.min(background.height, y + height);
  for (let row = Math.max(0, y); row < bottom; row++) {
    const from = row * background.width + left;
    const to = offset + (row - y) * width + left - x;
    if (length >= LONG_ROW) codes.set(source.subarray(from, from + length), to);
    else for (let cell = 0; cell < length; cell++) codes[to + cell] = source[from + cell]!;
  }
}

/** Does nothing out of view. */
export function setCell(observation: Observation, point: Point, code: number): void {
  const { codes, offset, x, y, width } = observation;
  if (inView(observation, point)) codes[offset + (point.y - y) * width + point.x - x] = code;
}

/** The observation of a player at `focus`, to be drawn from `codes[offset]` on. */
export function observationAt(
  { width, height, centred }: Size & { readonly centred: boolean },
  focus: Point,
  codes: Uint8Array,
  offset: number,
): Observation {
  const x = centred ? focus.x - (width >> 1) : 0;
  const y = centred ? focus.y - (height >> 1) : 0;
  return { codes, offset, x, y, width, height };
}
