// From a scene to rows of coloured text.

import { inView, type Direction, type Piece, type Point, type View } from '@tileturn/core';
import type { PlayView } from '@tileturn/shell';
import chalk from 'chalk';
import {
  CHEQUERS,
  DANGERS,
  FALLEN,
  glyphOf,
  lookOf,
  over,
  paint,
  ROUTE,
  STRIKER,
  STRUCK,
  TOPS,
  type Look,
} from './looks.ts';
import type { Theme } from './theme.ts';

type Shown = Pick<PlayView, 'scene' | 'status' | 'showRoutes'>;

/** The part in view, in a frame. Arrows on the frame show where the board goes on. */
export function drawBoard(shown: Shown, view: View, theme: Theme): string[] {
  const { scene } = shown;
  const { signs } = theme;
  const [topLeft, topRight, bottomLeft, bottomRight, across, upright] = signs.frame;
  const more = {
    up: view.y > 0,
    down: view.y + view.height < scene.height,
    left: view.x > 0,
    right: view.x + view.width < scene.width,
  };
  const edge = (side: Direction): string => {
    const half = across!.repeat(view.width - 1);
    return half + (more[side] ? signs[side] : across!).repeat(2) + half;
  };
  const side = (which: Direction, y: number): string =>
    more[which] && y === view.height >> 1 ? signs[which] : chalk.dim(upright);
  return [
    chalk.dim(topLeft + edge('up') + topRight),
    ...looksIn(shown, view, theme).map(
      (row, y) => side('left', y) + paint(row, theme) + side('right', y),
    ),
    chalk.dim(bottomLeft + edge('down') + bottomRight),
  ];
}

/** What the signs on a board stand for. */
export function legend(pieces: readonly Piece[], withDangers: boolean, theme: Theme): string[] {
  const open = lookOf(pieces.find(({ role }) => role === 'open')!);
  return [
    ...pieces
      .filter(({ role }) => role !== 'open' && role !== 'solid')
      .map((piece) => ({ ...lookOf(piece), name: piece.name })),
    ...(withDangers ? Object.values(DANGERS) : []),
  ].map((look) => `${paint([over(open, look)], theme)} ${chalk.dim(look.name)}`);
}

function looksIn({ scene, status, showRoutes }: Shown, view: View, theme: Theme): Look[][] {
  const { cells, sprites } = scene.look(view);
  const looks = cells.map((row, y) =>
    row.map(({ piece, danger }, x): Look => {
      const warning = DANGERS[danger];
      // A piece in danger keeps half of its sign.
      if (warning && piece.role !== 'open') return marked(lookOf(piece), warning, theme);
      const isTop = theme.painted && y > 0 && cells[y - 1]![x]!.piece !== piece;
      const isOdd = (view.x + x + view.y + y) % 2 === 1;
      return (
        warning ?? ((isTop && TOPS[piece.id]) || (isOdd && CHEQUERS[piece.id]) || lookOf(piece))
      );
    }),
  );
  const put = (at: Point, look: Look): void => {
    if (!inView(view, at)) return;
    const row = looks[at.y - view.y]!;
    row[at.x - view.x] = over(row[at.x - view.x]!, look);
  };

  for (const { points } of (showRoutes && scene.routes?.()) || []) {
    // Backwards, so that a cell that is passed twice shows the earlier step.
    for (let index = points.length - 2; index >= 0; index--) {
      const from = points[index]!;
      const way = wayBetween(from, points[index + 1]!);
      if (!way || !inView(view, from)) continue;
      const below = looks[from.y - view.y]![from.x - view.x]!;
      put(from, { ...ROUTE, glyph: theme.signs[way] + glyphOf(below, theme)[1]! });
    }
  }
  for (const { piece, facing, ...at } of sprites) {
    const look = lookOf(piece);
    put(at, facing ? { ...look, glyph: look.glyph[0]! + theme.signs[facing] } : look);
  }
  const strike = scene.event?.strike;
  if (strike && status === 'lost') put(strike.from, STRIKER);
  else if (strike) put(strike.to, STRUCK);
  if (status === 'lost') put(scene.focus, FALLEN);
  return looks;
}

function marked(look: Look, warning: Look, theme: Theme): Look {
  return { ...look, glyph: look.glyph[0]! + glyphOf(warning, theme)[1]! };
}

function wayBetween(from: Point, to: Point): Direction | undefined {
  if (to.x !== from.x) return to.x < from.x ? 'left' : 'right';
  if (to.y !== from.y) return to.y < from.y ? 'up' : 'down';
  return undefined;
}
