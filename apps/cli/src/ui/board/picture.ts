// The tiles of a scene that are in view, and the ways to draw on them.

import {
  inView,
  samePoint,
  type Direction,
  type Point,
  type Picture as Contents,
  type Role,
  type Scene,
  type Sprite,
  type View,
} from '@tileturn/core';
import type { Theme } from '../theme.ts';
import {
  CHEQUERS,
  CURSOR,
  DANGERS,
  ENDANGERED,
  HALO,
  lettering,
  lookOf,
  MARK,
  TOPS,
  type Look,
} from './looks.ts';
import type { Tile } from './tile.ts';

/** It starts with the scene's cells. What is drawn later lies on top. */
export class Picture {
  readonly view: View;
  readonly tiles: Tile[][];
  readonly #contents: Contents;
  readonly #theme: Theme;

  constructor(scene: Scene, view: View, backdrop: Tile, theme: Theme) {
    this.view = view;
    this.#theme = theme;
    const { cells } = (this.#contents = scene.look(view));
    const { ascii, painted } = theme;
    this.tiles = cells.map((row, y) =>
      row.map(({ piece, danger }, x) => {
        const isTop = painted && y > 0 && cells[y - 1]![x]!.piece !== piece;
        const isOdd = (view.x + x + view.y + y) % 2 === 1;
        const look = (isTop && TOPS[piece.id]) || (isOdd && CHEQUERS[piece.id]) || lookOf(piece);
        const warning = DANGERS[danger];
        if (!warning) return backdrop.with(look);
        if (piece.role === 'open') return backdrop.with(warning);
        // A piece in danger keeps half of its sign.
        const half = lettering(ENDANGERED, ` ${((ascii && warning.ascii) || warning.glyph)[1]}`);
        return backdrop.with(warning).with(look).with(half);
      }),
    );
  }

  put(at: Point, ...looks: Look[]): void {
    if (!inView(this.view, at)) return;
    const [row, x] = [this.tiles[at.y - this.view.y]!, at.x - this.view.x];
    for (const look of looks) row[x] = row[x]!.with(look);
  }

  /** Only the part of the area that is in view costs any time. */
  cover(area: View, look: Look): void {
    const { view } = this;
    const right = Math.min(area.x + area.width, view.x + view.width);
    const bottom = Math.min(area.y + area.height, view.y + view.height);
    for (let y = Math.max(area.y, view.y); y < bottom; y++) {
      for (let x = Math.max(area.x, view.x); x < right; x++) this.put({ x, y }, look);
    }
  }

  /** Only an open cell gets an arrow, which would spoil any other's sign. */
  point(at: Point, look: Look, glyph: string): void {
    if (this.#roleAt(at) === 'open') this.put(at, { ...look, glyph });
  }

  trace(points: readonly Point[], look: Look): void {
    // Backwards, so that a cell that is passed twice shows the earlier step.
    for (let index = points.length - 1; index >= 0; index--) {
      if (!inView(this.view, points[index]!)) continue;
      const way = wayBetween(points[index]!, points[index + 1]);
      this.point(points[index]!, look, `${way ? this.#theme.signs[way] : ' '} `);
    }
  }

  /** Draws the sprites, and then marks some cells so that they stand out. */
  putSprites(marked: readonly Point[]): void {
    const marks = marked.filter((at) => inView(this.view, at));
    for (const sprite of this.#contents.sprites) {
      if (marks.some((mark) => samePoint(mark, sprite))) this.put(sprite, HALO);
      this.put(sprite, ...looksOf(sprite, this.#theme));
    }
    for (const mark of marks) this.put(mark, MARK);
  }

  /** A plain cell also gets a sign, as reverse video alone does not show on a wall. */
  putCursor(at: Point): void {
    const role = this.#roleAt(at);
    const isBare = !this.#contents.sprites.some((sprite) => samePoint(sprite, at));
    const isPlain = isBare && (role === 'open' || role === 'solid');
    this.put(at, MARK, ...(isPlain ? [CURSOR] : []));
  }

  #roleAt({ x, y }: Point): Role | undefined {
    return this.#contents.cells[y - this.view.y]?.[x - this.view.x]?.piece.role;
  }
}

/** A sprite wears its number, and its heading if there is room. */
function looksOf({ piece, number, facing }: Sprite, { signs }: Theme): Look[] {
  const look = lookOf(piece);
  if (number === undefined && !facing) return [look];
  const name = number !== undefined && number < 100 ? String(number) : look.glyph[0]!;
  return [look, lettering(look, (name + (facing ? signs[facing] : ' ')).slice(0, 2))];
}

function wayBetween(from: Point, to: Point | undefined): Direction | undefined {
  if (!to || samePoint(from, to)) return undefined;
  if (to.x !== from.x) return to.x < from.x ? 'left' : 'right';
  return to.y < from.y ? 'up' : 'down';
}
