// A level can have several saved games, from several tabs or machines. These say which ones count.

import type { RecordOf } from './records.ts';

export type SavedGame = RecordOf<'game'>;

/** Whether `game` has every move of `other`, and so may stand for it. */
export function supersedes(game: SavedGame, other: SavedGame): boolean {
  if (game === other || !holdsMovesOf(game, other)) return false;
  // A game begun after a win is a new game, even while it walks the same way.
  if (game.won && !other.won) return game.savedAt >= other.savedAt;
  return !holdsMovesOf(other, game) || latestFirst(game, other) < 0;
}

/** Of one level's games, those that can be resumed. The latest comes first. */
export function resumable(games: readonly SavedGame[]): SavedGame[] {
  return games
    .filter((game) => !game.won && !games.some((other) => supersedes(other, game)))
    .sort(latestFirst);
}

/** Ties go by content, so that the order of merging does not matter. */
export function latestFirst(one: { savedAt: number }, other: { savedAt: number }): number {
  return other.savedAt - one.savedAt || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1);
}

function holdsMovesOf(game: SavedGame, other: SavedGame): boolean {
  return other.attempts.every(({ moves }) =>
    game.attempts.some((attempt) => attempt.moves.startsWith(moves)),
  );
}
