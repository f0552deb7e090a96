import { samePoint, type Game, type Point, type Scene } from '@tileturn/core';
import { beside } from '../cells.ts';
import { plainMessage, type Message } from './messages.ts';

export interface Walk {
  readonly moves: string;
  /** One after each move. */
  readonly scenes: readonly Scene[];
  /** Why the walk ends short of its cell, if it does. */
  readonly notice?: Message;
}

const SIDES = ['up', 'down', 'left', 'right'] as const;
const NO_WAY = plainMessage('There is no plain way there.');
const DANGER = plainMessage('Stopped: the next step would be fatal.');

/** As much of the plain way to a cell as is safe. */
export function planWalk(game: Game, start: unknown, cell: Point): Walk {
  const wait = waitAgainst(game, start, cell);
  const way = wait ?? game.wayTo(start, cell);
  const scenes: Scene[] = [];
  const end = (notice?: Message): Walk => ({ moves: way.slice(0, scenes.length), scenes, notice });

  let state = start;
  let { focus } = game.scene(state);
  if (way === '') return end(samePoint(focus, cell) ? undefined : NO_WAY);
  for (const move of way) {
    if (game.status(state) !== 'playing') break;
    const scene = game.scene((state = game.step(state, move)));
    // A death with a checkpoint leaves the game going, so the status alone would not tell.
    if (game.status(state) === 'lost' || scene.event?.tone === 'bad') return end(DANGER);
    if (!wait && samePoint(scene.focus, focus)) return end(NO_WAY);
    scenes.push(scene);
    focus = scene.focus;
  }
  return end();
}

/** The move that bumps a cell beside the player, in a game where that is how one waits. */
function waitAgainst(game: Game, state: unknown, cell: Point): string | undefined {
  const { focus } = game.scene(state);
  const side = SIDES.find((direction) => samePoint(beside(focus, direction), cell));
  const answer = side && game.moveFor(state, side);
  if (!answer || !('move' in answer)) return undefined;
  return game.inputFor(state, answer.move) === 'act' ? answer.move : undefined;
}
