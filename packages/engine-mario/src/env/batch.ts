// Many games of mario. Each level is stored once as a board of cell codes, and each game is a `Run`
// on a copy of that board.
//
// Where the copies would take too much memory, games share their level's board instead. Each rubs off
// the items that it has taken before it uses the board, and puts them back afterwards.

import {
  Boards,
  cellsFor,
  copyViews,
  PLAYING,
  type Batch,
  type Board,
  type Setup,
} from '@tileturn/core/env';
import type { Position } from '../level.ts';
import { untouched } from '../render.ts';
import type { State } from '../state.ts';
import { CODE_OF_TILE } from './cells.ts';
import { Run } from './run.ts';

export class MarioBatch implements Batch<State> {
  readonly #setup: Setup<State>;
  readonly #boards: Boards;
  readonly #levels: readonly { board: Board; start: Position }[];
  readonly #runs: readonly Run[];
  /** By game, where its copy of a board begins. Undefined if boards are shared. */
  readonly #copies: readonly number[] | undefined;
  /** The games that `play` has yet to move. */
  readonly #pending: Int32Array;

  constructor(setup: Setup<State>) {
    const { count, view, sizes, load, spareBytes } = setup;
    const cells = sizes.map((size) => cellsFor(size, view));
    const largest = cells.reduce((most, each) => Math.max(most, each));
    const hasCopies = count * largest <= spareBytes;
    const total = cells.reduce((sum, each) => sum + each, hasCopies ? count * largest : 0);
    const boards = new Boards(view, total);
    this.#setup = setup;
    this.#boards = boards;
    this.#levels = sizes.map((_, index) => {
      const { level } = load(index);
      return { board: boards.add(level, untouched(level), CODE_OF_TILE), start: level.start };
    });
    this.#runs = Array.from({ length: count }, () => new Run(boards.codes));
    this.#copies = hasCopies ? this.#runs.map(() => boards.reserve(largest)) : undefined;
    this.#pending = new Int32Array(count);
  }

  start(game: number, level: number): void {
    const { board, start } = this.#levels[level]!;
    const first = this.#copies?.[game] ?? board.first;
    if (this.#copies) this.#boards.codes.copyWithin(first, board.first, board.end);
    this.#runs[game]!.start(board, first + board.origin - board.first, start);
  }

  /** Most turns are plain, and are played first, in a loop with no branch to mispredict. */
  play(actions: Uint8Array, outcomes: Uint8Array): void {
    const runs = this.#runs;
    const pending = this.#pending;
    let count = 0;
    for (let game = 0; game < runs.length; game++) {
      pending[count] = game;
      count += 1 - runs[game]!.playIfPlain(actions[game]!);
    }
    outcomes.fill(PLAYING);
    for (let index = 0; index < count; index++) {
      const game = pending[index]!;
      const run = runs[game]!;
      const { score } = run;
      if (!this.#copies) run.rubOffItems();
      outcomes[game] = run.play(actions[game]!);
      if (!this.#copies) run.putBackItems();
      if (run.score !== score) this.#setup.onCoins(game, run.score - score);
    }
  }

  observe(first: number, end: number, target: DataView): void {
    const { data } = this.#boards;
    const { view } = this.#setup;
    const runs = this.#runs;
    if (this.#copies) return copyViews(data, view, runs, first, end, target);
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
