// Many games of mario. Each level is stored once as a board of cell codes, and each game is a `Run`
// on a copy of that board.
//
// Where the copies would take too much memory, games share their level's board instead. Each rubs off
// the items that it has taken before it uses the board, and puts them back afterwards.

import {
  CopiedBoards,
  copyViews,
  PLAYING,
  type Batch,
  type Board,
  type Ending,
  type Setup,
} from '@tileturn/core/env';
import type { Position } from '../level.ts';
import { untouched } from '../render.ts';
import type { State } from '../state.ts';
import { CODE_OF_TILE } from './cells.ts';
import { Run } from './run.ts';

export class MarioBatch implements Batch<State> {
  readonly #setup: Setup<State>;
  readonly #boards: CopiedBoards;
  readonly #levels: readonly { board: Board; start: Position }[];
  readonly #runs: readonly Run[];
  /** The games that `play` has yet to move. */
  readonly #pending: Int32Array;

  constructor(setup: Setup<State>) {
    const { count, view, sizes, load, spareBytes } = setup;
    const boards = new CopiedBoards(view, sizes, count, spareBytes);
    this.#setup = setup;
    this.#boards = boards;
    this.#levels = sizes.map((_, index) => {
      const { level } = load(index);
      return { board: boards.add(level, untouched(level), CODE_OF_TILE), start: level.start };
    });
    this.#runs = Array.from({ length: count }, () => new Run(boards.codes));
    this.#pending = new Int32Array(count);
  }

  start(game: number, level: number): void {
    const { board, start } = this.#levels[level]!;
    this.#runs[game]!.start(board, this.#boards.boardFor(game, board), start);
  }

  /** Most turns are plain, and are played first, in a loop with no branch to mispredict. */
  play(actions: Uint8Array): Ending[] {
    const runs = this.#runs;
    const pending = this.#pending;
    const { codes, hasCopies } = this.#boards;
    let count = 0;
    for (let game = 0; game < runs.length; game++) {
      pending[count] = game;
      count += 1 - runs[game]!.playIfPlain(codes, actions[game]!);
    }
    const endings: Ending[] = [];
    for (let index = 0; index < count; index++) {
      const game = pending[index]!;
      const run = runs[game]!;
      const { score } = run;
      if (!hasCopies) run.rubOffItems();
      const outcome = run.play(actions[game]!);
      if (!hasCopies) run.putBackItems();
      if (run.score !== score) this.#setup.onCoins(game, run.score - score);
      if (outcome !== PLAYING) endings.push({ game, outcome });
    }
    return endings;
  }

  observe(first: number, end: number, target: DataView): void {
    const { data, hasCopies } = this.#boards;
    const { view } = this.#setup;
    const runs = this.#runs;
    if (hasCopies) return copyViews(data, view, runs, first, end, target);
    for (let game = first; game < end; game++) {
      runs[game]!.rubOffItems();
      copyViews(data, view, runs, game, game + 1, target);
      runs[game]!.putBackItems();
    }
  }

  state(game: number, { level }: State): State {
    return this.#runs[game]!.state(level);
  }
}
