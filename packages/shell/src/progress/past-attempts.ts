// Undo leads back into the attempts of a level's won games. Those keep their own records, so they
// are put before a game's attempts for play, and taken out again for saving.

import type { SavedAttempts } from '../play/attempts.ts';
import { latestFirst } from '../store/kinds.ts';
import type { SavedGame } from './games.ts';

export class PastAttempts {
  readonly #attempts: SavedAttempts['attempts'];

  constructor(games: readonly SavedGame[]) {
    const won = games.filter((game) => game.won).sort((one, other) => latestFirst(other, one));
    const byMoves = new Map(won.flatMap((game) => game.attempts).map((each) => [each.moves, each]));
    byMoves.delete('');
    this.#attempts = [...byMoves.values()];
  }

  before({ attempts, attempt, turn }: SavedAttempts): SavedAttempts {
    const past = this.#attempts;
    return { attempts: [...past, ...attempts], attempt: past.length + attempt, turn };
  }

  /** A player who stands in a past attempt counts as standing at the start of their own. */
  takenFrom(saved: SavedAttempts): { own: SavedAttempts; standsInPast: boolean } {
    const past = new Set(this.#attempts.map(({ moves }) => moves));
    const attempts = saved.attempts.filter(({ moves }) => !past.delete(moves));
    const attempt = attempts.indexOf(saved.attempts[saved.attempt]!);
    const standsInPast = attempt < 0;
    const own = standsInPast ? { attempts, attempt: 0, turn: 0 } : { ...saved, attempts, attempt };
    return { own, standsInPast };
  }
}
