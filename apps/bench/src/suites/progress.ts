// What a store that has grown costs, on the real disk.

import assert from 'node:assert';
import { gameById, makePuzzle } from '@tileturn/shell';
import { storageIn } from '@tileturn/shell/disk';
import type { Runner } from '@tileturn/shell/jobs';
import type { Play } from '@tileturn/shell/play';
import { ProgressStore } from '@tileturn/shell/progress';
import { medians } from '../measure.ts';
import { lag, type Suite } from '../report.ts';
import { scratchFolder } from '../scratch.ts';

const GAMES_STORED = 2000;

const noSearch: Runner = () => new Promise(() => {});

function storeWith(games: number): { folder: string; saveMove(): void } {
  const folder = scratchFolder();
  const store = new ProgressStore(storageIn(folder));
  let play!: Play;
  for (let game = 0; game < games; game++) {
    const sky = game.toString(2).replaceAll('0', ' ').replaceAll('1', '#');
    const level = `${sky}#\n\n${'I'.padStart(20)}\n${'#'.repeat(20)}`;
    play = store.open(makePuzzle(gameById('mario'), [level], `Game ${game}`), noSearch);
    play.move('r');
  }
  assert(store.flush() && store.unfinished().length === games);
  return {
    folder,
    saveMove() {
      play.handle(play.view.turn === 1 ? 'right' : 'undo');
      assert(store.flush());
    },
  };
}

export const progress: Suite = async function* () {
  const [small, large] = [storeWith(1), storeWith(GAMES_STORED)];
  const { one, many, opening } = await medians({
    one: small.saveMove,
    many: large.saveMove,
    opening: () => assert(new ProgressStore(storageIn(large.folder)).unfinished().length > 1),
  });
  yield lag('Saving a move to disk, with 2,000 games stored', many, ['with one', one], 2);
  yield lag('Reading and listing 2,000 games', opening, ['no noticeable wait', 100]);
};
