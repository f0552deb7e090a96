import type { Game, Point, Role } from '@tileturn/core';

export function nameOf({ pieces }: Game, role: Role): string {
  return pieces.find((piece) => piece.role === role)!.name;
}

/** Counted as in the messages about a level file. */
export function placeOf({ x, y }: Point): string {
  return `line ${y + 1}, column ${x + 1}`;
}
