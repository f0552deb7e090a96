// What play draws on a scene's cells.

import type { Point } from '@tileturn/core';
import type { PlayView } from '@tileturn/shell/play';
import type { Theme } from '../theme.ts';
import { FALLEN, FATAL_LANDING, LANDING, PATROL, STRUCK, WAY } from './looks.ts';
import type { Picture } from './picture.ts';

/** A scene, and whatever else of a `PlayView` there is to draw on it. */
export type Shown = Pick<PlayView, 'scene'> &
  Partial<Pick<PlayView, 'status' | 'landings' | 'route' | 'hint' | 'ahead'>> & {
    readonly cursor?: Point;
  };

export function drawPlay(picture: Picture, shown: Shown, { signs }: Theme): void {
  const { scene, status, landings = [], route, hint, cursor } = shown;
  for (const { input, fatal, x, y } of landings) {
    // A fall ends below the board.
    const at = { x, y: Math.min(y, scene.height - 1) };
    picture.point(at, fatal ? FATAL_LANDING : LANDING, signs[input] + (fatal ? '!' : ' '));
  }
  picture.trace(route?.points ?? [], PATROL);
  picture.trace(hint?.route ?? [], WAY);

  const strike = scene.event?.strike;
  const striker = strike && status === 'lost' ? [strike.from] : [];
  picture.putSprites([...(hint?.marks ?? []), ...(route?.points.slice(0, 1) ?? []), ...striker]);
  if (status === 'lost') picture.put(scene.focus, FALLEN);
  else if (strike) picture.put(strike.to, STRUCK);
  if (cursor) picture.putCursor(cursor);
}
