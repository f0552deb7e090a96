// The lines around the board.

import { grouped, plural, type Size } from '@tileturn/core';
import {
  controlsOf,
  type Control,
  type Message,
  type Play,
  type PlayView,
  type ProgressStore,
} from '@tileturn/shell';
import { levelAfter } from '@tileturn/shell/campaigns';
import chalk from 'chalk';
import { describePar } from '../../wording.ts';
import { keyFor, keyHint } from '../page.tsx';
import { COLOURS, type Theme } from '../theme.ts';

const ROOMY = 70;

export function toned({ text, tone }: Message): string {
  return tone === 'plain' ? text : chalk[COLOURS[tone]](text);
}

export function cornerOf(
  { game, puzzle }: Play,
  store: ProgressStore,
  size: Size,
  theme: Theme,
): string {
  const best = store.progress.results[puzzle.key];
  const record = best && `${chalk.dim('Best')} ${theme.stars(best.stars)} ${best.moves.length}`;
  return [record, size.width >= ROOMY && chalk.dim(game.title)].filter(Boolean).join('   ');
}

export function statsLine({ scene, turn, length, par, watching }: PlayView, theme: Theme): string {
  const moves = watching ? `${grouped(turn)}/${grouped(length)}` : grouped(turn);
  return [
    { label: 'Moves', value: moves },
    ...scene.counters,
    { label: 'Par', value: describePar(par) },
  ]
    .map(({ label, value }) => `${chalk.dim(label)} ${value}`)
    .join(chalk.dim(` ${theme.signs.dot} `));
}

/** What the player can do now or, when nothing is pressing, what the level teaches. */
export function adviceLine({ game, puzzle, view }: Play, theme: Theme): string {
  const { status, stars, watching, rewindTo, hintedInput } = view;
  const offer = (command: Control['command'], label: string): string =>
    keyHint(keyFor(command, theme), label);

  if (watching) {
    const end = { won: game.wonText, lost: 'Lost.', playing: '' }[status];
    return chalk.bold(end || (watching.paused ? 'Paused' : 'Watching...'));
  }
  if (view.searching) return offer('back', 'cancels the search');
  if (rewindTo !== undefined) return offer('confirm', 'goes back there');
  if (hintedInput) return `Press ${chalk[COLOURS.accent].bold(keyFor(hintedInput, theme))}`;
  if (status === 'lost') {
    const offers = [offer('undo', 'undo that move'), offer('restart', 'start again')];
    return [chalk[COLOURS.bad].bold('You lost.'), ...offers].join('   ');
  }
  if (!stars) return chalk.italic(puzzle.lesson ?? '');
  return [
    `${chalk[COLOURS.good].bold(game.wonText)} ${theme.stars(stars)} in ${plural(view.turn, 'move')}${view.hinted ? ', with a hint' : ''}`,
    levelAfter(puzzle) ? offer('confirm', 'next level') : offer('back', 'back'),
    ...(stars < 3 ? [offer('restart', 'try again')] : []),
  ].join('   ');
}

export function controlsFor({ game, view }: Play): Control[] {
  const all = controlsOf(game, view.scene.routes !== undefined);
  if (!view.watching) {
    return all.map((control) =>
      /^(up|down|left|right)$/.test(control.command) ? { ...control, label: 'move' } : control,
    );
  }
  return [
    { command: 'act', label: view.watching.paused ? 'play' : 'pause' },
    { command: 'left', label: 'step' },
    { command: 'right', label: 'step' },
    { command: 'restart', label: 'to the start' },
    ...all.filter(({ command }) => command === 'routes' || command === 'back'),
  ];
}
