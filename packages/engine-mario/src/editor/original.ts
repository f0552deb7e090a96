import type { Classic } from '@tileturn/core';
import { levelOf, USUAL_START, type Level, type LevelFile } from '../level.ts';
import { misreadLine } from '../original-loader.ts';
import { writeLevel } from '../render.ts';
import { AIR, isItem, WALL } from '../rules.ts';

export function classicOf(file: LevelFile): Classic {
  return {
    files: () => [writeLevel(levelOf(file))],
    extras() {
      const level = levelOf(file);
      const extras: string[] = [];
      const { x, y } = level.start;
      if (x !== USUAL_START.x || y !== USUAL_START.y) extras.push('a start marked with "*"');
      if (someColumn(level, isPit)) extras.push('a pit to fall out through');
      if (someColumn(level, isEndlessClimb)) extras.push('a wall with no air above it');
      const line = misreadLine(level);
      if (line) extras.push(`air at the end of row ${line}, which the original's loader cuts off`);
      return extras;
    },
  };
}

/** `test` gets each column's tiles from the bottom up. */
function someColumn({ tiles, height }: Level, test: (column: Uint8Array) => boolean): boolean {
  for (let at = 0; at < tiles.length; at += height) {
    if (test(tiles.subarray(at, at + height))) return true;
  }
  return false;
}

/** An item is a floor only until it is taken. */
function isPit(column: Uint8Array): boolean {
  return column[0] === AIR || isItem(column[0]!);
}

function isEndlessClimb(column: Uint8Array): boolean {
  return column.lastIndexOf(WALL) > column.lastIndexOf(AIR);
}
