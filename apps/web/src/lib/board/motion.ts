import type { Point } from '@tileturn/core';

/**
 * Plays the way from one cell to another on an element that already stands at the end. Glides add
 * up, so a quick player never waits for one. The way leads over a corner, never through it.
 */
export function glide(element: Element, from: Point, to: Point): void {
  const [across, down] = [from.x - to.x, from.y - to.y];
  const steps = Math.abs(across) + Math.abs(down);
  if (steps === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const climbs = down > 0;
  const corner = {
    translate: climbs ? `${across}px 0` : `0 ${down}px`,
    offset: Math.abs(climbs ? down : across) / steps,
  };
  element.animate([{ translate: `${across}px ${down}px` }, corner, { translate: '0 0' }], {
    duration: Math.min(70 + 45 * steps, 340),
    easing: climbs || steps === 1 ? 'ease-out' : 'ease-in',
    composite: 'add',
  });
}
