// What plain play prints.

import { grouped, plural } from '@tileturn/core';
import { describePar, numberedTitle } from '@tileturn/shell';
import { isPlayable, type Pack } from '@tileturn/shell/packs';
import { describeSurroundings, type Play } from '@tileturn/shell/play';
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
  if (status === 'playing') print(describeSurroundings(scene));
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

export function showRoute({ view: { route, message } }: Play): void {
  if (!route) return print('No route is on show.');
  const cells = route.points.map(({ x, y }) => `${grouped(y + 1)},${grouped(x + 1)}`);
  print(`${message?.text} By row and column: ${cells.join(' ')}.`);
}
