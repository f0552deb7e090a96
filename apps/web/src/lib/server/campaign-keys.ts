import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/campaigns';

/** Gives a page the keys of each game's levels, which is all that counting stars takes. */
export function load(): { keys: Record<string, string[]> } {
  return {
    keys: Object.fromEntries(GAMES.map(({ id }) => [id, campaign(id).map(({ key }) => key)])),
  };
}
