// What all descriptions of the board are made of.

import { HIT_NEXT, HIT_NOW, type Cell, type Point, type Sprite } from '@tileturn/core';

/** Like "3 right and 2 up". */
export function describeWay(from: Point, to: Point): string {
  const leg = (by: number, back: string, forth: string): string[] =>
    by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? back : forth}`];
  return [...leg(to.x - from.x, 'left', 'right'), ...leg(to.y - from.y, 'up', 'down')].join(
    ' and ',
  );
}

/** Like "wall" or "guard 2". */
export function nameOf({ piece, number }: Pick<Sprite, 'piece' | 'number'>): string {
  return number ? `${piece.name} ${number}` : piece.name;
}

/** What follows a cell's name, from its comma on. */
export function dangerOf({ danger }: Cell): string {
  if (danger & HIT_NOW) return ', in range now';
  return danger & HIT_NEXT ? ', in range next' : '';
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Equal neighbours in a list. Both ends are indices, and included. */
export interface Streak<Value> {
  readonly value: Value;
  readonly first: number;
  readonly last: number;
  readonly count: number;
}

export function streaksIn<Value>(values: readonly Value[]): Streak<Value>[] {
  const streaks: Streak<Value>[] = [];
  let first = 0;
  values.forEach((value, last) => {
    if (last + 1 < values.length && values[last + 1] === value) return;
    streaks.push({ value, first, last, count: last - first + 1 });
    first = last + 1;
  });
  return streaks;
}
