import {
  clamp,
  grouped,
  plural,
  samePoint,
  type Direction,
  type Game,
  type Point,
  type Route,
  type Scene,
} from '@tileturn/core';
import { beside, nearestOn } from '../cells.ts';
import type { Command } from './keys.ts';
import { plainMessage, type Message } from './messages.ts';
import { describeCell, describeLevel, describeLine, nextPiece } from './spoken/board.ts';
import { describeGuard, describeTimetable } from './spoken/guards.ts';

const FARTHEST_AHEAD = 999;

/** The position that is being studied. */
interface Present {
  readonly game: Game;
  readonly scene: Scene;
  readonly turn: number;
}

/** What the player studies without moving: one guard's route, the turns to come, and any cell. */
export class Scouting {
  /** Turns. */
  ahead = 0;
  /** The cell being explored. */
  cursor: Point | undefined;
  /** The number of the guard whose route is on show. */
  #guard: number | undefined;
  readonly #present: () => Present;

  constructor(present: () => Present) {
    this.#present = present;
  }

  get active(): boolean {
    return this.ahead > 0 || this.#guard !== undefined || this.cursor !== undefined;
  }

  get view(): { scene: Scene; ahead: number; route: Route | undefined; cursor: Point | undefined } {
    const scene = this.#scene;
    const route = this.#guard === undefined ? undefined : scene.route?.(this.#guard);
    return { scene, ahead: this.ahead, route, cursor: this.cursor };
  }

  /** What holds for as long as the player explores or looks ahead. */
  get message(): Message | undefined {
    if (!this.cursor && this.ahead === 0) return undefined;
    const { game, turn } = this.#present();
    const { scene, ahead, route, cursor } = this.view;
    const when = `${plural(ahead, 'turn')} from now`;
    if (!cursor) {
      const detail = route && `Guard ${this.#guard} is at ${game.cellName(route.points[0]!)}.`;
      return plainMessage(`The guards ${when}. You have not moved.`, detail);
    }
    const text = `${ahead > 0 ? `${when}. ` : ''}${describeCell(game, scene, cursor)}`;
    return plainMessage(text, describeTimetable(scene, cursor, turn + ahead));
  }

  /** Shows a guard's route, and puts the cursor on it. With no such guard, shows none. */
  showRoute(number: number | undefined): Message | undefined {
    this.#guard = number;
    const { scene, route } = this.view;
    if (!route) return (this.#guard = undefined);
    this.cursor &&= route.points[0];
    return plainMessage(
      `The route of guard ${grouped(number!)}. Its range is ${grouped(route.range)}.`,
      describeGuard(this.#present().game, scene, route),
    );
  }

  toggleRoute(number: number): Message | undefined {
    return this.showRoute(this.#guard === number ? undefined : number);
  }

  /** After the last guard comes none. */
  nextRoute(): Message | undefined {
    return this.showRoute((this.#guard ?? 0) + 1);
  }

  lookAhead(turns: number): void {
    this.ahead = this.#present().scene.ahead ? clamp(turns, 0, FARTHEST_AHEAD) : 0;
  }

  /** Puts the cursor on the player. */
  explore(): Message {
    this.pointAt(this.#scene.focus);
    return plainMessage(
      'Exploring. Space reads the row, C the column; Enter finds a piece.',
      describeLevel(this.#present().game, this.#scene),
    );
  }

  pointAt(cell: Point): void {
    this.cursor = nearestOn(this.#scene, cell);
  }

  /** Takes a command while exploring. Nothing if the cursor has no use for it. */
  steer(command: Command): Message | undefined {
    const { cursor } = this;
    if (!cursor) return undefined;
    switch (command) {
      case 'up':
      case 'down':
      case 'left':
      case 'right':
        return this.#step(cursor, command);
      case 'act':
      case 'checkpoint': {
        const line = command === 'act' ? 'row' : 'column';
        return plainMessage(describeLine(this.#present().game, this.#scene, cursor, line), '');
      }
      case 'confirm':
        this.pointAt(nextPiece(this.#scene, cursor));
        return this.message;
      default:
        return undefined;
    }
  }

  /** Goes back to the present and to the player. A route stays on show. */
  leaveTurn(): void {
    this.ahead = 0;
    this.cursor = undefined;
  }

  /** An explorer who looks ahead comes back to the present first. */
  stop(): void {
    if (this.ahead === 0) this.cursor = undefined;
    this.ahead = 0;
    this.#guard = undefined;
  }

  get #scene(): Scene {
    const { scene } = this.#present();
    return (this.ahead > 0 && scene.ahead?.(this.ahead)) || scene;
  }

  #step(from: Point, direction: Direction): Message {
    this.pointAt(beside(from, direction));
    const message = this.message!;
    return samePoint(from, this.cursor!) ? plainMessage(`Edge. ${message.text}`, '') : message;
  }
}
