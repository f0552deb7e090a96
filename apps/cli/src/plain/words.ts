// What can be typed in plain play, besides moves.

import { plural } from '@tileturn/core';
import { HELP_RULE, PAR_RULE, STAR_RULES } from '@tileturn/shell';
import { describeRun, type Command, type Play, type PlayView } from '@tileturn/shell/play';
import type { ProgressStore } from '@tileturn/shell/progress';
import { print, remark } from '../system/output.ts';
import { EXPLORING_HELP, exploringWords, guardWords, stopExploring } from './scouting.ts';
import { showTurn } from './show.ts';

export type Words = Record<string, () => void | Promise<void>>;

/** `number` is what was typed for N. */
export function wordsFor(play: Play, store: ProgressStore, number: number): Words {
  const { game, puzzle } = play;
  const steer = (command: Command) => () => {
    stopExploring(play);
    play.handle(command);
    showTurn(play);
  };
  const share = async (moves: string): Promise<void> => {
    const { link, remarks } = await (await import('../system/site.ts')).linkFor({ puzzle, moves });
    print(link);
    remarks.forEach(remark);
  };
  return {
    // A hint calls this input by its word.
    ...(game.inputs.act && { [game.inputs.act]: steer('act') }),
    undo: steer('undo'),
    redo: steer('redo'),
    restart: steer('restart'),
    look() {
      stopExploring(play);
      showTurn(play);
    },
    ...exploringWords(play),
    ...(play.view.scene.ahead && guardWords(play, number)),
    async hint() {
      play.handle('hint');
      const { message, hint, rewindTo } = await viewWhen(play, ({ searching }) => !searching);
      print(message?.text ?? '');
      if (rewindTo !== undefined) print('Type rewind to go back there.');
      if (hint?.step === 'loss' || hint?.step === 'nudge') print('Type hint again for more.');
    },
    rewind: steer('confirm'),
    async solution() {
      play.handle('solution');
      const { watching, message } = await viewWhen(play, ({ searching }) => !searching);
      if (!watching) return print(message?.text ?? '');
      print(`From the start: ${play.watchedMoves}`);
      play.handle('back');
    },
    stars() {
      const best = store.result(puzzle.key);
      print(`This attempt can still earn ${plural(play.view.starsPossible, 'star')}.`);
      if (best)
        print(`Your best: ${plural(best.stars, 'star')} for ${describeRun(best)}: ${best.moves}`);
    },
    share: () => share(''),
    'share moves': () => share(play.moves),
  };
}

export function showHelp({ game }: Play): void {
  const pieces = game.pieces.filter(({ role }) => role !== 'open');
  print([...game.howToPlay, PAR_RULE, STAR_RULES, HELP_RULE, EXPLORING_HELP].join('\n'));
  print(`On the board: ${pieces.map(({ character, name }) => `${character} ${name}`).join(', ')}.`);
}

export function viewWhen(play: Play, isReady: (view: PlayView) => boolean): Promise<PlayView> {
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
