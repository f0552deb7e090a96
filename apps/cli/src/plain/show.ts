// What plain play prints.

import { plural } from '@tileturn/core';
import { describePar, numberedTitle } from '@tileturn/shell';
import { isPlayable, type Pack } from '@tileturn/shell/packs';
import type { Play } from '@tileturn/shell/play';
import type { ProgressStore } from '@tileturn/shell/progress';
import { print } from '../system/output.ts';

export function showTitle({ game, puzzle, view }: Play): void {
  const { par } = puzzle;
  print(`${game.title}: ${numberedTitle(puzzle)}${par ? `. Par ${describePar(par)}.` : ''}`);
  if (view.intro) print(view.intro);
}

export function showTurn(play: Play): void {
  const { scene, turn, status, message } = play.view;
  const counters = [{ label: 'Moves', value: turn }, ...scene.counters];
  const facts = counters.map(({ label, value }) => `${label}: ${value}.`);
  print(['', ...play.render(), [...facts, message?.text ?? ''].join(' ').trim()].join('\n'));
  if (status === 'playing') print(play.describe());
  if (status === 'lost') print('Type undo or restart.');
}

export function showWin({ game, view }: Play): void {
  const { turn, par, stars = 1, outcome } = view;
  print(
    `${game.wonText} ${plural(stars, 'star')} for ${plural(turn, 'move')}. Par ${describePar(par)}.`,
  );
  if (outcome) print(outcome);
}

export function showLevels({ levels }: Pack, store: ProgressStore): void {
  for (const level of levels) {
    const best = isPlayable(level) && store.result(level.key);
    const standing = best ? plural(best.stars, 'star') : 'not won';
    print(`${numberedTitle(level)}: ${isPlayable(level) ? standing : `broken. ${level.problem}`}`);
  }
}

/** What the player has asked of the board, without the board itself. */
export function showAnswer(play: Play): void {
  print(`${play.view.message?.text ?? ''} ${play.describe()}`.trim());
}
