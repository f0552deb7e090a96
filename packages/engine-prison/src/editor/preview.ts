import type { Size } from '@tileturn/core';
import { MAX_PATROL_MOVES } from '../guards.ts';
import { makeLevel, type Level } from '../level.ts';
import { readMap, tileAt } from '../map.ts';
import { guardMayEnter, type Position } from '../rules.ts';
import { Lenient, type Text } from './text.ts';

/** No view holds this cell, so what is put there is not drawn. */
const NOWHERE: Position = { row: -1, col: -1 };

/** The nearest thing to a level in text that has problems. A misplaced guard stands still. */
export function mend({ rows, guards }: Text): Level {
  const known = rows.map((row) => row.replace(/[^ #PE]/gi, ' '));
  const map = readMap(known, new Lenient('map'));
  const patrols = guards
    .filter(({ patrol }) => isOn(map, patrol))
    .map(({ patrol: { row, col, range, moves } }) => ({
      row,
      col,
      range: Math.max(0, range),
      moves: guardMayEnter(tileAt(map, row, col))
        ? moves.slice(0, MAX_PATROL_MOVES).replace(/[^UDLR]/g, '')
        : '',
    }));
  return makeLevel(map, map.start ?? NOWHERE, map.exit ?? NOWHERE, patrols);
}

export function isOn({ width, height }: Size, { row, col }: Position): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

export function tickAt(turn: number): number {
  return Math.min(turn, MAX_PATROL_MOVES);
}

/** The turns until the guards are back at an earlier tick, or the length of the longest patrol allowed. */
export function turnsToRepeat({ timeline }: Level): number {
  let turns = 1;
  while (turns < MAX_PATROL_MOVES && timeline.after(turns - 1) === turns) turns++;
  return turns;
}
