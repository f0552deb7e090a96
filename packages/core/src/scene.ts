/** Scenes count cells as screens do: `x` from the left and `y` from the top, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface View extends Point, Size {}

/** What a thing means to the player. Front ends choose colours by it. */
export type Role = 'open' | 'solid' | 'player' | 'enemy' | 'prize' | 'aid' | 'goal';

/** One kind of tile or sprite. */
export interface Piece {
  /** Unique among all games; the site's art is filed under it. */
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Its character in level files and in `render`. */
  readonly character: string;
}

export interface Sprite extends Point {
  /** The same from turn to turn, so that an animation is the difference of two scenes. */
  readonly id: string;
  readonly piece: Piece;
  readonly facing?: Direction;
  /** What messages call it, and so what it must wear: guard 3 has 3. */
  readonly number?: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Flags: a cell may be hit now, after the enemies' next move, or both. */
export const HIT_NOW = 1;
export const HIT_NEXT = 2;

export interface Cell {
  readonly piece: Piece;
  readonly danger: number;
}

/** The part of a scene that is in view. */
export interface Picture {
  /** `cells[y - view.y][x - view.x]` */
  readonly cells: readonly (readonly Cell[])[];
  /** In drawing order. */
  readonly sprites: readonly Sprite[];
}

/** One round of an enemy's patrol from now, or the start of a very long one. */
export interface Route {
  readonly sprite: string;
  /** Its own cell, then its cell after each step. */
  readonly points: readonly Point[];
  /** The way that it tries to go at each step. A blocked step leaves it where it is. */
  readonly steps: readonly Direction[];
  /** The steps of a whole round; 0 if it stands still. */
  readonly round: number;
  /** How far it hits. */
  readonly range: number;
}

/** Where the player would end up after a step. */
export interface Landing extends Point {
  readonly input: Direction;
  readonly fatal: boolean;
}

/** What the last move did. */
export interface MoveEvent {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
  /** A blow or a shot. */
  readonly strike?: { readonly from: Point; readonly to: Point };
}

/** A state as front ends see it. Making one is free; looking costs only what is in view. */
export interface Scene extends Size {
  /** Where the player is; one row below the board after a fall. */
  readonly focus: Point;
  readonly goal: Point | undefined;
  readonly counters: readonly { readonly label: string; readonly value: string }[];
  readonly event: MoveEvent | undefined;
  /** Throws a `RangeError` if the view reaches past an edge. */
  look(view: View): Picture;
  /** Only in games where a step may end far from where it began. Blocked steps are left out. */
  landings?(): readonly Landing[];

  /** These three are only in games whose enemies move. */
  routes?(): readonly Route[];
  /** That of the sprite with this `number`, if there is one. */
  route?(number: number): Route | undefined;
  /** The enemies so many turns from now, with the player left where they are. */
  ahead?(turns: number): Scene;
}

export function checkView(board: Size, { x, y, width, height }: View): void {
  if (width === 0 || height === 0) return;
  if (x >= 0 && y >= 0 && x + width <= board.width && y + height <= board.height) return;
  throw new RangeError(
    `A view of ${width}x${height} at (${x}, ${y}) reaches past the edge of a ${board.width}x${board.height} board.`,
  );
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function cellsInView<T>(view: View, cellAt: (x: number, y: number) => T): T[][] {
  const rows: T[][] = [];
  for (let y = view.y; y < view.y + view.height; y++) {
    const row: T[] = [];
    for (let x = view.x; x < view.x + view.width; x++) row.push(cellAt(x, y));
    rows.push(row);
  }
  return rows;
}

export function inView(view: View, { x, y }: Point): boolean {
  return x >= view.x && x < view.x + view.width && y >= view.y && y < view.y + view.height;
}
