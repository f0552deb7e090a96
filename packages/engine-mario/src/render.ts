import { rowsOf } from '@tileturn/core';
import { hasItem } from './item-set.ts';
import { positionOf, USUAL_START, type Level, type Position } from './level.ts';
import { AIR } from './rules.ts';
import { startOf, type State } from './state.ts';

const STAR = 42;

/** The board from the top row down, at full width, with `*` on the player. */
export function render(state: State): string[] {
  return drawRows(state, state);
}

export function drawRows({ level, gone }: State, star?: Position): string[] {
  const codes = untouched(level).slice();
  level.items.forEach((cell, item) => {
    if (hasItem(gone, level.itemBits, item)) codes[indexOf(level, positionOf(level, cell))] = AIR;
  });
  if (star && star.y >= 0) codes[indexOf(level, star)] = STAR;
  return rowsOf(codes, level.width);
}

const known = new WeakMap<Level, Uint8Array>();

/** The level's tiles in reading order, kept so that drawing a turn is mostly one copy. */
function untouched(level: Level): Uint8Array {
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

/** The file that `readLevel` reads as this level. The usual start is left unmarked, as originals are. */
export function writeLevel(level: Level): string {
  const { start } = level;
  const usual = start.x === USUAL_START.x && start.y === USUAL_START.y;
  return drawRows(startOf(level), usual ? undefined : start)
    .map((row) => `${row.trimEnd()}\n`)
    .join('');
}
