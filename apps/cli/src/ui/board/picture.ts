// From a scene to the tiles that are in view.

import {
  inView,
  samePoint,
  type Direction,
  type Point,
  type Sprite,
  type View,
} from '@tileturn/core';
import type { PlayView } from '@tileturn/shell/play';
import type { Theme } from '../theme.ts';
import {
  CHEQUERS,
  DANGERS,
  ENDANGERED,
  FALLEN,
  FATAL_LANDING,
  HALO,
  LANDING,
  lettering,
  lookOf,
  MARK,
  PATROL,
  STRUCK,
  TOPS,
  WAY,
  type Look,
} from './looks.ts';
import type { Tile } from './tile.ts';

/** A scene, and whatever else of a `PlayView` there is to draw on it. */
export type Shown = Pick<PlayView, 'scene'> &
  Partial<Pick<PlayView, 'status' | 'landings' | 'route' | 'hint' | 'ahead'>>;

export function tilesIn(shown: Shown, view: View, backdrop: Tile, theme: Theme): Tile[][] {
  const { scene, status, landings = [], route, hint } = shown;
  const { signs, ascii, painted } = theme;
  const { cells, sprites } = scene.look(view);

  const tiles = cells.map((row, y) =>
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

  function put(at: Point, ...looks: Look[]): void {
    if (!inView(view, at)) return;
    const row = tiles[at.y - view.y]!;
    for (const look of looks) row[at.x - view.x] = row[at.x - view.x]!.with(look);
  }

  /** Only an open cell gets an arrow, which would spoil any other's sign. */
  function point(at: Point, look: Look, glyph: string): void {
    if (cells[at.y - view.y]?.[at.x - view.x]?.piece.role === 'open') put(at, { ...look, glyph });
  }

  function trace(points: readonly Point[], look: Look): void {
    // Backwards, so that a cell that is passed twice shows the earlier step.
    for (let index = points.length - 1; index >= 0; index--) {
      const way = wayBetween(points[index]!, points[index + 1]);
      point(points[index]!, look, `${way ? signs[way] : ' '} `);
    }
  }

  for (const { input, fatal, x, y } of landings) {
    // A fall ends below the board.
    const at = { x, y: Math.min(y, scene.height - 1) };
    point(at, fatal ? FATAL_LANDING : LANDING, signs[input] + (fatal ? '!' : ' '));
  }
  trace(route?.points ?? [], PATROL);
  trace(hint?.route ?? [], WAY);

  const strike = scene.event?.strike;
  const striker = strike && status === 'lost' ? [strike.from] : [];
  const marks = [...(hint?.marks ?? []), ...(route?.points.slice(0, 1) ?? []), ...striker].filter(
    (at) => inView(view, at),
  );
  for (const sprite of sprites) {
    if (marks.some((mark) => samePoint(mark, sprite))) put(sprite, HALO);
    put(sprite, ...looksOf(sprite, theme));
  }
  for (const mark of marks) put(mark, MARK);
  if (status === 'lost') put(scene.focus, FALLEN);
  else if (strike) put(strike.to, STRUCK);
  return tiles;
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
