// The player and the way out. They are dragged and not painted, and nothing is drawn over them.

import type { Editor, Piece } from '@tileturn/core';

export function landmarksOf({ brushes }: Editor): Piece[] {
  return brushes.filter(({ role }) => role === 'player' || role === 'goal');
}

/** Why two landmarks cannot meet. */
export function sharedCell(one: Piece, other: Piece): string {
  const [first, second] = [one, other].map(({ role, name }) =>
    role === 'player' ? 'start' : name,
  );
  return `The ${first} cannot go on the ${second}.`;
}
