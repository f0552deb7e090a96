// What an editor's board shows of a view, apart from the cursor and the selection.

import { samePoint, type Canvas, type Editor, type Point, type Route } from '@tileturn/core';
import type { Explanation } from '../analysis/index.ts';
import type { EditView } from './editing.ts';

/** The solver's findings, each kind as cells. */
export type Findings = Pick<
  Explanation,
  'route' | 'traps' | 'idle' | 'lostCoins' | 'reach' | 'blockers'
>;

/** With more actors than this, only the selected one's patrol is drawn. */
const MOST_ROUTES = 40;

/** The draft's canvas, or that of the offer on show. */
export function shownCanvas(editor: Editor, { offers, parsed }: EditView): Canvas | undefined {
  return (offers?.previewed ? editor.parse(offers.previewed.files) : parsed).canvas;
}

/** The patrols to draw. */
export function routesOn(canvas: Canvas, selected: number | undefined): readonly Route[] {
  const start = canvas.scene(0);
  if ((canvas.cast?.actors.length ?? 0) <= MOST_ROUTES) return start.routes?.() ?? [];
  const route = selected === undefined ? undefined : start.route?.(selected + 1);
  return route ? [route] : [];
}

/** The findings to draw. A mark on an actor goes with it to the turn on show. */
export function findingsOf(view: EditView): Partial<Findings> {
  const { offers, showAnalysis, verdict, parsed, turn } = view;
  if (offers?.previewed) return { route: offers.previewed.route };
  const findings = showAnalysis ? verdict.explanation : undefined;
  const cast = parsed.canvas?.cast;
  if (!findings || !cast || turn === 0) return findings ?? {};
  const places = cast.placesAt(turn);
  const moved = (post: Point): Point =>
    places[cast.actors.findIndex((actor) => samePoint(actor, post))] ?? post;
  return { ...findings, idle: findings.idle.map(moved), blockers: findings.blockers.map(moved) };
}
