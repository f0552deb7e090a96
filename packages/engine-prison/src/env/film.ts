// The quick way to play a few prisons. A living player never affects the guards, so each level is
// drawn beforehand as a film: a board for each turn, with the guards and their danger on it, until
// the guards repeat themselves. A turn is then a step on one board, and a jump to the next.

import type { Point } from '@tileturn/core';
import {
  areaOf,
  Boards,
  cellsFor,
  copyViews,
  PLAYING,
  type Batch,
  type Board,
  type Ending,
  type Setup,
  type ViewShape,
} from '@tileturn/core/env';
import type { Level } from '../level.ts';
import type { Position } from '../rules.ts';
import { pointOf } from '../scene.ts';
import type { State } from '../state.ts';
import { CODE_OF_TILE, DANGER, OUTCOME_ON } from './cells.ts';
import { drawGuard } from './draw-guard.ts';
import { Prisoner } from './prisoner.ts';

/** Finding where the guards repeat is slow, so it is not tried on more levels than this. */
const MOST_FILMS = 200;

const HIT_NOW = DANGER.now;

/** A level's boards stand one after another, from `first` on. */
interface Film {
  readonly start: Position;
  readonly first: Board;
  /** The origins of its last board and of the one that follows it, unused if `maxTurns` ends the film. */
  readonly last: number;
  readonly afterLast: number;
}

/** Undefined if the levels are too many, or their films would take more than the spare memory. */
export function filmBatch(setup: Setup<State>): Batch<State> | undefined {
  const { view, sizes, load, maxTurns, spareBytes } = setup;
  if (sizes.length > MOST_FILMS) return undefined;
  const plans: { level: Level; lastTick: number }[] = [];
  let cells = 0;
  for (const [index, size] of sizes.entries()) {
    const { level } = load(index);
    let lastTick = -1;
    do {
      cells += cellsFor(size, view);
      if (cells > spareBytes) return undefined;
    } while (++lastTick < maxTurns && level.timeline.after(lastTick) > lastTick);
    plans.push({ level, lastTick });
  }

  const boards = new Boards(view, cells);
  const films = plans.map(({ level, lastTick }): Film => {
    const first = draw(boards, view, level, 0);
    for (let tick = 1; tick <= lastTick; tick++) draw(boards, view, level, tick);
    const originAt = (tick: number): number => first.origin + tick * (first.end - first.first);
    const afterLast = originAt(level.timeline.after(lastTick));
    return { start: level.start, first, last: originAt(lastTick), afterLast };
  });
  return new FilmBatch(setup, boards, films);
}

function draw(boards: Boards, view: ViewShape, level: Level, tick: number): Board {
  const { timeline, patrols } = level;
  const board = boards.add(level, level.tiles, CODE_OF_TILE);
  const area = areaOf(level, view);
  patrols.forEach(({ range }, guard) => {
    const pointAt = (when: number): Point => pointOf(timeline.positionOf(when, guard));
    drawGuard(boards.data, board.first, area, range, pointAt(tick), pointAt(tick + 1));
  });
  return board;
}

class FilmGame extends Prisoner {
  boardCells = 0;
  last = 0;
  afterLast = 0;
}

class FilmBatch implements Batch<State> {
  readonly #view: ViewShape;
  readonly #boards: Boards;
  readonly #films: readonly Film[];
  readonly #games: readonly FilmGame[];

  constructor({ count, view }: Setup<State>, boards: Boards, films: readonly Film[]) {
    this.#view = view;
    this.#boards = boards;
    this.#films = films;
    this.#games = Array.from({ length: count }, () => new FilmGame());
  }

  start(index: number, level: number): void {
    const { start, first, last, afterLast } = this.#films[level]!;
    const game = this.#games[index]!;
    game.enter(first.origin, first.pitch, start.col, start.row);
    game.boardCells = first.end - first.first;
    game.last = last;
    game.afterLast = afterLast;
  }

  play(actions: Uint8Array): Ending[] {
    const { codes } = this.#boards;
    const games = this.#games;
    const endings: Ending[] = [];
    for (let index = 0; index < games.length; index++) {
      const game = games[index]!;
      const code = game.move(codes, actions[index]!);
      const outcome = OUTCOME_ON[code]!;
      if (outcome !== PLAYING) endings.push({ game: index, outcome });
      // A player who steps into range is shot before the guards move.
      if (code & HIT_NOW) continue;
      const jump = game.origin === game.last ? game.afterLast - game.last : game.boardCells;
      game.origin += jump;
      game.cell += jump;
    }
    return endings;
  }

  observe(first: number, end: number, target: DataView): void {
    copyViews(this.#boards.data, this.#view, this.#games, first, end, target);
  }

  state(game: number, start: State, turns: number, action: number): State {
    return this.#games[game]!.state(start, turns, action);
  }
}
