import type { SavedAttempts } from '../play/attempts.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Stars } from '../play/stars.ts';

/** The best win on a level. */
export interface Result {
  readonly stars: Stars;
  readonly score: number;
  readonly moves: string;
}

/** A game in hand: the level itself and the moves, never a state. */
export interface SavedGame extends SavedAttempts, Pick<Puzzle, 'game' | 'files' | 'key' | 'title'> {
  /** A won game is kept only so that merging cannot bring back an older, unfinished copy. */
  readonly won: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface Progress {
  /** By `Puzzle.key`. */
  readonly results: Readonly<Record<string, Result>>;
  /** The latest first, and one for each level at most. */
  readonly games: readonly SavedGame[];
}

export const NO_PROGRESS: Progress = { results: {}, games: [] };

/** Older games in hand make room, so that a save stays small. The latest is always kept. */
const KEPT_GAMES = 30;
const KEPT_CHARACTERS = 1_500_000;

/** Keeps the best of both. Merging again, or in another order, loses no result. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  const results = { ...one.results };
  for (const [key, result] of Object.entries(other.results)) {
    if (isBetter(result, results[key])) results[key] = result;
  }

  let characters = 0;
  const games = [...other.games, ...one.games]
    .sort((a, b) => b.savedAt - a.savedAt)
    .slice(0, 2 * KEPT_GAMES)
    .filter((game, index, all) => all.findIndex(({ key }) => key === game.key) === index)
    .filter((game, index) => (characters += sizeOf(game)) <= KEPT_CHARACTERS || index === 0)
    .slice(0, KEPT_GAMES);
  return { results, games };
}

export function isBetter(result: Result, than: Result | undefined): boolean {
  if (!than) return true;
  return (
    (result.stars - than.stars ||
      result.score - than.score ||
      than.moves.length - result.moves.length) > 0
  );
}

function sizeOf({ files, attempts }: SavedGame): number {
  return [...files, ...attempts.map(({ moves }) => moves)].reduce(
    (sum, text) => sum + text.length,
    0,
  );
}
