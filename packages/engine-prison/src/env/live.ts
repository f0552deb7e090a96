// The way to play any number of prisons. Each level is stored once, as its bare board and the track of
// its guards. A game is a cell on that board and a row of that track, and its guards are drawn over
// each observation.

import {
  CopiedBoards,
  copyViews,
  KIND_BITS,
  PLAYING,
  type Batch,
  type Ending,
  type Setup,
  type ViewShape,
} from '@tileturn/core/env';
import type { State } from '../state.ts';
import { CELLS, CODE_OF_TILE, DANGER, OUTCOME_ON } from './cells.ts';
import { drawGuard } from './draw-guard.ts';
import { Guards } from './guards.ts';
import { Overlay, SIDE } from './overlay.ts';
import { ACROSS, DOWN, Prisoner } from './prisoner.ts';
import { moveOf, Tracks, xOf, yOf, type Track } from './tracks.ts';

/** No track is kept for more turns than this. Few games last longer. */
const MOST_TURNS_KEPT = 1024;

const HIT_NOW = DANGER.now;
const GUARD = CELLS.guard;

class LiveGame extends Prisoner {
  // The column and row of `cell`.
  x = 0;
  y = 0;
  readonly overlay = new Overlay();
  readonly guards: Guards;

  constructor(guards: Guards) {
    super();
    this.guards = guards;
  }
}

export class LiveBatch implements Batch<State> {
  readonly #view: ViewShape;
  readonly #boards: CopiedBoards;
  readonly #tracks: readonly Track[];
  readonly #games: readonly LiveGame[];

  constructor({ count, view, sizes, load, maxTurns, spareBytes }: Setup<State>) {
    const boards = new CopiedBoards(view, sizes, count, spareBytes);
    const tracks = new Tracks(boards.codes);
    this.#view = view;
    this.#boards = boards;
    this.#tracks = sizes.map((_, index) => {
      const { level } = load(index);
      const board = boards.add(level, level.tiles, CODE_OF_TILE);
      // The levels that are left share the memory that is left.
      const share = (spareBytes - tracks.bytes) / (sizes.length - index);
      return tracks.add(board, level, Math.min(maxTurns, MOST_TURNS_KEPT), share);
    });
    const most = this.#tracks.reduce((yet, { patrols }) => Math.max(yet, patrols.length), 0);
    this.#games = Guards.forGames(count, most, tracks).map((guards) => new LiveGame(guards));
  }

  start(index: number, level: number): void {
    const track = this.#tracks[level]!;
    const game = this.#games[index]!;
    game.enter(this.#boards.boardFor(index, track), track.pitch, track.startX, track.startY);
    game.x = track.startX;
    game.y = track.startY;
    game.guards.start(track);
    game.overlay.update(game.guards, game.x, game.y);
  }

  play(actions: Uint8Array): Ending[] {
    const { codes } = this.#boards;
    const games = this.#games;
    const endings: Ending[] = [];
    for (let index = 0; index < games.length; index++) {
      const game = games[index]!;
      const action = actions[index]!;
      const tile = game.move(codes, action);
      // All bits if the player moved, and none after a bump.
      const moved = 0 - +(game.lastStep !== 0);
      const across = ACROSS[action]! & moved;
      const down = DOWN[action]! & moved;
      const code = tile | game.overlay.codeAt(across, down);
      const outcome = OUTCOME_ON[code]!;
      if (outcome !== PLAYING) endings.push({ game: index, outcome });
      if ((code & KIND_BITS) === GUARD) {
        // A guard blocks the move, and the player is shot beside it.
        game.cell -= game.lastStep;
        game.lastStep = 0;
        continue;
      }
      game.x += across;
      game.y += down;
      // A player who steps into range is shot before the guards move.
      if ((code & HIT_NOW) === 0) game.guards.advance();
      game.overlay.update(game.guards, game.x, game.y);
    }
    return endings;
  }

  observe(first: number, end: number, target: DataView): void {
    const { data } = this.#boards;
    const view = this.#view;
    const games = this.#games;
    const cells = view.height * view.width;
    const fitsOverlay = view.isCentred && view.width === SIDE;
    copyViews(data, view, games, first, end, target);
    for (let index = first; index < end; index++) {
      if (fitsOverlay) games[index]!.overlay.drawOver(target, index * cells);
      else drawGuards(games[index]!, view, target, index * cells);
    }
  }

  state(game: number, start: State, turns: number, action: number): State {
    return this.#games[game]!.state(start, turns, action);
  }
}

/** Draws a game's guards over a view of any shape. */
function drawGuards(game: LiveGame, view: ViewShape, target: DataView, at: number): void {
  const { numbers, ranges, row, count, yShift } = game.guards;
  const { width, height, isCentred } = view;
  const half = width >> 1;
  const part = {
    x: isCentred ? game.x - half : 0,
    y: isCentred ? game.y - half : 0,
    width,
    height,
  };
  for (let index = 0; index < count; index++) {
    const guard = numbers[row + index]!;
    const now = { x: xOf(guard, yShift), y: yOf(guard, yShift) };
    const next = { x: now.x + ACROSS[moveOf(guard)]!, y: now.y + DOWN[moveOf(guard)]! };
    drawGuard(target, at, part, numbers[ranges + index]!, now, next);
  }
}
