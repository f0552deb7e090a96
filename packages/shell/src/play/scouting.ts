import { clamp, grouped, plural, type Route, type Scene } from '@tileturn/core';
import { plainMessage, type Message } from './messages.ts';

const FARTHEST_AHEAD = 999;

/** What the player studies without moving: one guard's route, and the turns to come. */
export class Scouting {
  /** Turns. */
  ahead = 0;
  /** The number of the guard whose route is on show. */
  guard: number | undefined;

  get active(): boolean {
    return this.ahead > 0 || this.guard !== undefined;
  }

  /** After the last guard comes none. */
  nextRoute(scene: Scene): void {
    const next = (this.guard ?? 0) + 1;
    this.guard = scene.route?.(next) && next;
  }

  lookAhead(scene: Scene, turns: number): void {
    this.ahead = scene.ahead ? clamp(turns, 0, FARTHEST_AHEAD) : 0;
  }

  stop(): void {
    this.ahead = 0;
    this.guard = undefined;
  }

  view(present: Scene): { scene: Scene; ahead: number; route: Route | undefined } {
    const scene = (this.ahead > 0 && present.ahead?.(this.ahead)) || present;
    const route = this.guard === undefined ? undefined : scene.route?.(this.guard);
    return { scene, ahead: this.ahead, route };
  }

  get aheadMessage(): Message | undefined {
    if (this.ahead === 0) return undefined;
    return plainMessage(`The guards ${plural(this.ahead, 'turn')} from now. You have not moved.`);
  }

  get routeMessage(): Message | undefined {
    if (this.guard === undefined) return undefined;
    return plainMessage(`The route of guard ${grouped(this.guard)}.`);
  }
}
