// The words of plain play that study the board, and make no move.

import { InputError } from '@tileturn/core';
import type { Command, Play } from '@tileturn/shell/play';
import { print } from '../system/output.ts';
import { showAnswer } from './show.ts';

const DIRECTIONS: Readonly<Record<string, Command>> = {
  u: 'up',
  d: 'down',
  l: 'left',
  r: 'right',
};

export const EXPLORING_HELP =
  'To explore without moving, type look and some of u, d, l and r, as in "look rrd". That moves a cursor, which starts on you. ' +
  'Then row and column read its row and column, and next takes it to the next piece.';

export function exploringWords(play: Play): Record<string, () => void> {
  const ask = (command: Command) => () => steerCursor(play, [command]);
  return {
    explore() {
      stopExploring(play);
      play.handle('explore');
      print(`${play.describe()}\n${EXPLORING_HELP}`);
    },
    row: ask('act'),
    column: ask('checkpoint'),
    next: ask('confirm'),
  };
}

export function guardWords(play: Play, number: number): Record<string, () => void> {
  return {
    ahead() {
      play.handle('later');
      showAnswer(play);
    },
    patrol() {
      play.handle('routes');
      if (play.view.route) showAnswer(play);
      else print('No route is on show.');
    },
    'guard N'() {
      play.showRoute(number);
      if (!play.view.route) throw new InputError(`There is no guard ${number}.`);
      showAnswer(play);
    },
  };
}

/** `letters` are of u, d, l and r. */
export function moveCursor(play: Play, letters: string): void {
  steerCursor(
    play,
    [...letters].map((letter) => DIRECTIONS[letter]!),
  );
}

/** Plain play has no modes: a word that is not about the cursor puts it away. */
export function stopExploring(play: Play): void {
  if (play.view.cursor) play.handle('explore');
}

function steerCursor(play: Play, commands: readonly Command[]): void {
  if (!play.view.cursor) play.pointAt(play.view.scene.focus);
  for (const command of commands) play.handle(command);
  showAnswer(play);
}
