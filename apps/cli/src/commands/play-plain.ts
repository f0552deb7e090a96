// The game in lines of plain text, for pipes and screen readers.

import { InputError, plural, readMoves } from '@tileturn/core';
import { typedLines } from '@tileturn/core/classic';
import { describeSurroundings, Play, type PlayView, type Puzzle } from '@tileturn/shell';
import { print, remark } from '../system/output.ts';
import type { Reloads } from '../input/reload.ts';
import { openProgress } from '../system/progress.ts';
import { describePar, titleOf } from '../wording.ts';
import { runInWorker } from '../system/workers.ts';

/** What can be typed besides moves and `quit`. */
const WORDS: Readonly<Record<string, (play: Play) => void | Promise<void>>> = {
  undo: (play) => steer(play, 'undo'),
  redo: (play) => steer(play, 'redo'),
  restart: (play) => steer(play, 'restart'),
  look: show,
  async hint(play) {
    play.handle('hint');
    print((await viewWhen(play, ({ searching }) => !searching)).message?.text ?? '');
  },
  async solution(play) {
    play.handle('solution');
    const { watching, message } = await viewWhen(play, ({ searching }) => !searching);
    if (!watching) return print(message?.text ?? '');
    print(`From the start: ${play.watchedMoves}`);
    play.handle('back');
  },
  async share({ puzzle, moves }) {
    print(await (await import('@tileturn/shell/link')).makeLink({ puzzle, moves }));
  },
  help(play) {
    const pieces = play.game.pieces.filter(({ role }) => role !== 'open');
    print(play.game.howToPlay.join('\n'));
    print(
      `On the board: ${pieces.map(({ character, name }) => `${character} ${name}`).join(', ')}.`,
    );
    print(instructions(play));
  },
};

export async function playPlain(puzzle: Puzzle, reloads: Reloads | undefined): Promise<void> {
  const store = openProgress();
  let warned: string | undefined;
  const warn = (): void => {
    if (store.warning && store.warning !== warned) remark((warned = store.warning));
  };
  warn();
  store.subscribe(warn);

  let play = reloads ? new Play(puzzle, runInWorker) : store.open(puzzle, runInWorker);
  // A script means its moves from the start, whatever game is in hand.
  if (!process.stdin.isTTY) play.handle('restart');
  const stopReloading = reloads?.((level) => {
    if (typeof level === 'string') return remark(level);
    play.close();
    introduce((play = new Play(level, runInWorker)));
  });

  try {
    introduce(play);
    for await (const line of typedLines(process.stdin)) {
      const word = line.trim().toLowerCase();
      if (word === 'q' || word === 'quit') break;
      await obey(play, word === '?' ? 'help' : word);
      if (play.view.status !== 'won') continue;
      const { turn, par, stars = 1 } = await viewWhen(play, (view) => view.par !== undefined);
      print(
        `${play.game.wonText} ${plural(stars, 'star')} for ${plural(turn, 'move')}. Par ${describePar(par)}.`,
      );
      if (!reloads) break;
    }
  } finally {
    stopReloading?.();
    play.close();
    store.flush();
  }
}

async function obey(play: Play, word: string): Promise<void> {
  if (Object.hasOwn(WORDS, word)) return WORDS[word]!(play);
  if (word === '') return;
  try {
    for (const move of readMoves(play.game, word)) play.move(move);
    show(play);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    remark(`${error.message} Type help for more.`);
  }
}

function steer(play: Play, command: 'undo' | 'redo' | 'restart'): void {
  play.handle(command);
  show(play);
}

function introduce(play: Play): void {
  const { title, lesson, par } = { ...play.puzzle, title: titleOf(play.puzzle) };
  print(`${play.game.title}: ${title}${par ? `. Par ${describePar(par)}.` : ''}`);
  if (lesson) print(lesson);
  print(instructions(play));
  show(play);
}

function instructions({ game }: Play): string {
  const moves = Object.entries(game.moves).map(([move, name]) => `${move} to ${name}`);
  const words = Object.keys(WORDS).join(', ');
  return `Type one or more moves and press Enter: ${moves.join(', ')}.\nOr type ${words} or quit.`;
}

function show(play: Play): void {
  const { scene, turn, status, message } = play.view;
  const counters = [{ label: 'Moves', value: turn }, ...scene.counters];
  const facts = counters.map(({ label, value }) => `${label}: ${value}.`);
  print(['', ...play.render(), [...facts, message?.text ?? ''].join(' ').trim()].join('\n'));
  if (status === 'playing') print(describeSurroundings(scene));
  if (status === 'lost') print('You lost. Type undo or restart.');
}

function viewWhen(play: Play, isReady: (view: PlayView) => boolean): Promise<PlayView> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isReady(play.view)) return;
      stop();
      resolve(play.view);
    };
    const stop = play.subscribe(look);
    look();
  });
}
