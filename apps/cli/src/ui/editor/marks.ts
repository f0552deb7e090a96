// What the editor draws on a canvas's cells.

import type { Canvas } from '@tileturn/core';
import { findingsOf, routesOn, type EditView } from '@tileturn/shell/editor';
import { DOTS } from '../board/art.ts';
import { PATROL, WAY, type Look } from '../board/looks.ts';
import type { Picture } from '../board/picture.ts';

const WARNING: Look = { glyph: '  ', ink: 231, tint: 124, basic: 'red' };

/** A space in a glyph leaves half of a piece's own sign in sight. */
export const SIGNS = {
  route: { ...WAY, glyph: '→ ', ascii: '> ' },
  trap: { ...WARNING, glyph: '!!' },
  idle: { glyph: ' z', ink: 231 },
  lostCoin: { glyph: ' x', ink: 196, basic: 'red' },
  blocker: { glyph: ' !', ink: 226, basic: 'yellow' },
  reach: { glyph: '~~', ink: 39, tint: 24, basic: 'blue' },
  problem: { ...WARNING, glyph: '??' },
  unused: { glyph: '//', tiled: true, ink: 240, basic: 'gray' },
} satisfies Record<string, Look>;

const SELECTED: Look = { glyph: '  ', tint: 27, bright: true, art: DOTS };

export function drawEdit(picture: Picture, view: EditView, canvas: Canvas): void {
  const { width, height, used } = canvas;
  const { selected, selection, cursor, offers, parsed } = view;
  picture.cover({ x: used.width, y: 0, width, height }, SIGNS.unused);
  picture.cover({ x: 0, y: used.height, width: used.width, height }, SIGNS.unused);

  const { route = [], reach = [], traps = [], ...pieces } = findingsOf(view);
  for (const strip of reach) picture.cover(strip, SIGNS.reach);
  picture.trace(route, WAY);
  for (const { to } of traps) picture.put(to, SIGNS.trap);
  // A cell has room for one arrow, so the other patrols show only while the analysis is hidden.
  const own = selected === undefined ? undefined : canvas.scene(0).route?.(selected + 1);
  const patrols = own ? [own] : view.showAnalysis ? [] : routesOn(canvas, selected);
  for (const { points } of patrols) picture.trace(points, PATROL);

  picture.putSprites(offers?.previewed?.cells ?? []);
  if (offers?.previewed) return;
  for (const at of pieces.idle ?? []) picture.put(at, SIGNS.idle);
  for (const at of pieces.lostCoins ?? []) picture.put(at, SIGNS.lostCoin);
  for (const at of pieces.blockers ?? []) picture.put(at, SIGNS.blocker);
  if (selection) picture.cover(selection, SELECTED);
  for (const { at } of parsed.problems) if (at) picture.put(at, SIGNS.problem);
  picture.putCursor(cursor);
}
