import type { Direction, Point } from '@tileturn/core';

/** In pixels. */
const SHORTEST_SWIPE = 22;
const SAME_SPOT = 8;

interface Grip {
  readonly middle: Point;
  readonly spread: number;
}

interface Handlers {
  /** `again` is for a tap at the same spot of the screen as the one before. */
  tap(cell: Point, again: boolean): void;
  swipe(direction: Direction): void;
  /** What was at `from` on the screen goes to `to`, and grows by `factor`. */
  drag(from: Point, to: Point, factor: number): void;
  /** Whether a mouse drags the board, where otherwise it would swipe. */
  canPan(): boolean;
}

/** Tells taps, swipes, pinches and pans apart. One swipe is one move, made as soon as its direction is clear. */
export class Gestures {
  readonly #handlers: Handlers;
  readonly #pointers = new Map<number, Point>();
  /** A press is a tap until it moves or is joined by another. */
  #kind: 'tap' | 'drag' | 'spent' = 'spent';
  /** As it was before the moves of this frame. */
  #gripBefore: Grip | undefined;
  #lastTap: Point | undefined;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  down = (_cell: Point, event: PointerEvent): void => {
    if (event.button !== 0) return;
    this.#drag();
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, event);
    this.#kind = this.#pointers.size === 1 ? 'tap' : 'drag';
  };

  move = (_cell: Point, event: PointerEvent): void => {
    const from = this.#pointers.get(event.pointerId);
    if (!from || this.#kind === 'spent') return;
    const to: Point = event;
    if (this.#kind === 'tap') {
      if (distance(from, to) < SHORTEST_SWIPE) return;
      this.#kind = event.pointerType === 'mouse' && this.#handlers.canPan() ? 'drag' : 'spent';
      if (this.#kind === 'spent')
        return this.#handlers.swipe(directionOf(to.x - from.x, to.y - from.y));
    }
    // Fingers report one at a time. Taken so, a pan would zoom in and out by turns.
    this.#gripBefore ??= this.#grip();
    this.#pointers.set(event.pointerId, to);
    requestAnimationFrame(this.#drag);
  };

  up = (cell: Point, event: PointerEvent): void => {
    this.#drag();
    const wasDown = this.#pointers.delete(event.pointerId);
    if (!wasDown || this.#kind !== 'tap' || event.type !== 'pointerup') return;
    const again = this.#lastTap !== undefined && distance(this.#lastTap, event) < SAME_SPOT;
    this.#lastTap = event;
    this.#handlers.tap(cell, again);
  };

  #drag = (): void => {
    const before = this.#gripBefore;
    if (!before) return;
    this.#gripBefore = undefined;
    const { middle, spread } = this.#grip();
    this.#handlers.drag(
      before.middle,
      middle,
      before.spread && spread ? spread / before.spread : 1,
    );
  };

  #grip(): Grip {
    const [one, other = one] = [...this.#pointers.values()] as [Point, Point?];
    return {
      middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
      spread: distance(one, other),
    };
  }
}

export function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
