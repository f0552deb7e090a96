import type { Size } from '../scene.ts';

export function notAState(game: string, value: unknown): TypeError {
  const got =
    typeof value !== 'object' || value === null
      ? `${value === null ? 'null' : typeof value}. Get one from load(), step() or restore()`
      : 'another object. A copy of a state is not one: use save() and restore() to move it';
  return new TypeError(`Expected a ${game} state, but got ${got}.`);
}

/** Throws unless `position` has the two named coordinates, and they name a cell of the board. */
export function checkPosition<Name extends string>(
  position: Readonly<Record<Name, number>>,
  [across, upOrDown]: readonly [Name, Name],
  { width, height }: Size,
): void {
  const x = position?.[across];
  const y = position?.[upOrDown];
  if (typeof x !== 'number' || typeof y !== 'number') {
    throw new TypeError(`Expected a position with the numbers "${across}" and "${upOrDown}".`);
  }
  if (!isBelow(x, width) || !isBelow(y, height)) {
    const board = `the board, which is ${width} wide and ${height} high`;
    throw new RangeError(`${across} ${x}, ${upOrDown} ${y} is off ${board}.`);
  }
}

/** Whether a value is a whole number from 0 up to, but not including, `end`. */
export function isBelow(value: unknown, end: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < end;
}
