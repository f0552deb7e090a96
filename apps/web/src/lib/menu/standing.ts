import { campaign } from '@tileturn/shell/campaigns';
import { saved } from '$lib/progress.ts';

/** How far a player has come in a campaign. */
export interface Standing {
  readonly levels: number;
  readonly won: number;
  readonly stars: number;
  /** The number of the level to play: the one in hand, or else the first that is not won. */
  readonly next: number;
  readonly begun: boolean;
}

export function standingIn(game: string): Standing {
  const { results, games } = saved().progress;
  const keys = campaign(game).map(({ key }) => key);
  const wins = keys.flatMap((key) => results[key] ?? []);
  const latest = games.find(({ key }) => keys.includes(key));
  const from = latest ? keys.indexOf(latest.key) : 0;
  const open = [...keys.slice(from), ...keys].find((key) => !results[key]);
  const next = latest && !latest.won ? latest.key : (open ?? keys[0]!);
  return {
    levels: keys.length,
    won: wins.length,
    stars: wins.reduce((sum, { stars }) => sum + stars, 0),
    next: keys.indexOf(next) + 1,
    begun: wins.length > 0 || latest !== undefined,
  };
}
