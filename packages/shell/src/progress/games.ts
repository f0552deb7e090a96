// A level can have several saved games, from several tabs or machines. These say which ones count.

import { latestFirst, type RecordOf } from '../store/kinds.ts';

export type SavedGame = RecordOf<'game'>;

/** Whether `game` has every move of `other`, and so may stand for it. */
export function supersedes(game: SavedGame, other: SavedGame): boolean {
  if (game === other || !holdsMovesOf(game, other)) return false;
  // A restart keeps the moves before it, but it must not end the game that another tab is playing.
  if (game.shared && !carriesOn(game, other)) return false;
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

/** For a tab that was playing `own`: that game, or one that has only gone further with it. */
export function resumeOwn(games: readonly SavedGame[], own: SavedGame): SavedGame {
  return resumable(games).find((game) => supersedes(game, own) && !holdsMovesOf(own, game)) ?? own;
}

function holdsMovesOf(game: SavedGame, other: SavedGame): boolean {
  return other.attempts.every(({ moves }) =>
    game.attempts.some((attempt) => attempt.moves.startsWith(moves)),
  );
}

function carriesOn(game: SavedGame, other: SavedGame): boolean {
  return (
    game.attempts.length === other.attempts.length &&
    game.attempts.every(({ moves }, index) => moves.startsWith(other.attempts[index]!.moves))
  );
}
