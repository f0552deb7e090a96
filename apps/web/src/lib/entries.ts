import { GAMES } from '@tileturn/shell';

/** Has a route with a `game` parameter prerendered for every game. */
export function entries(): { game: string }[] {
  return GAMES.map(({ id }) => ({ game: id }));
}
