import { gameById, makePuzzle } from '../src/index.ts';

export const mario = (...rows) => makePuzzle(gameById('mario'), [rows.join('\n')], 'Test');
export const prison = (map, guards) => makePuzzle(gameById('prison'), [map, guards], 'Test');

/** Won by `rrr`, or by `lrrrr` with its coin. */
export const COIN_BEHIND = mario('$*  I', '#####');

export function press(play, commands) {
  for (const command of commands.split(' ')) play.handle(command);
  return play.view;
}

/** For games whose searches do not matter. */
export const neverRun = () => new Promise(() => {});
