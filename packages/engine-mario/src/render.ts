import { rowsOf } from '@tileturn/core';
import { checkPosition } from '@tileturn/core/state';
import { itemsOf } from './item-set.ts';
import { positionOf, USUAL_START, type Level, type Position } from './level.ts';
import { AIR } from './rules.ts';
import { checkState, startOf, terrain, type State } from './state.ts';

const STAR = 42;

/** The board from the top row down, at full width, with `*` on the player. */
export function render(state: State): string[] {
  return drawRows(checkState(state), state);
}

/** The character that `render` shows at a position. Throws a `RangeError` off the board. */
export function tileAt(state: State, position: Position): string {
  checkPosition(position, ['x', 'y'], checkState(state).level);
  const { x, y } = position;
  return String.fromCharCode(x === state.x && y === state.y ? STAR : terrain.tileAt(state, x, y));
}

export function drawRows({ level, gone }: State, star?: Position): string[] {
  const codes = untouched(level).slice();
  for (const item of itemsOf(gone, level.itemBits)) {
    codes[indexOf(level, positionOf(level, level.items[item]!))] = AIR;
  }
  if (star && star.y >= 0) codes[indexOf(level, star)] = STAR;
  return rowsOf(codes, level.width);
}

const known = new WeakMap<Level, Uint8Array>();

/** The level's tiles in reading order, kept so that drawing a turn is mostly one copy. */
export function untouched(level: Level): Uint8Array {
  let codes = known.get(level);
  if (codes) return codes;
  const { width, tiles } = level;
  known.set(level, (codes = new Uint8Array(tiles.length)));
  for (let x = 0, cell = 0; x < width; x++) {
    for (let at = indexOf(level, { x, y: 0 }); at >= 0; at -= width) codes[at] = tiles[cell++]!;
  }
  return codes;
}

function indexOf({ width, height }: Level, { x, y }: Position): number {
  return (height - 1 - y) * width + x;
}

/**
 * The file that `readLevel` reads as this level. It is also the form that the course's loader needs:
 * no spaces at the end of a row, a newline after every row, and the usual start left unmarked.
 */
export function writeLevel(level: Level): string {
  const { start } = level;
  const usual = start.x === USUAL_START.x && start.y === USUAL_START.y;
  return drawRows(startOf(level), usual ? undefined : start)
    .map((row) => `${row.trimEnd()}\n`)
    .join('');
}
