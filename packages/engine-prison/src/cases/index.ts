import { linesOf, type Difference, type Exercise } from '@tileturn/core/cases';
import { functions, sample } from './functions.ts';
import { games } from './games.ts';

export const exercise: Exercise = {
  program: 'classes.py',
  support: [],
  interactive: false,
  games,
  functions,
  sample,
  compare,
};

/** A screen is the grid, and then the game's status. */
function compare(expected: string, actual: string): Difference | undefined {
  const [right, shown] = [linesOf(expected.trimEnd()), linesOf(actual.trimEnd())];
  const [due, status] = [right.pop(), shown.pop()];
  if (right.join('\n') !== shown.join('\n')) return { rule: 'The grid differs.' };
  if (due === status) return undefined;
  return { rule: `By player_wins and player_loses the status is "${status}", not "${due}".` };
}
