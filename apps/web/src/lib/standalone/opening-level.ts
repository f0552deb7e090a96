import type { Pack } from '@tileturn/shell/packs';

/** A game of one level opens in play, and any other on its title page, which is level 0. */
export function openingLevel({ levels }: Pack): number {
  return levels.length === 1 ? 1 : 0;
}
