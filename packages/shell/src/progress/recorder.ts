import { dateOf, utcOffsetOf } from '../daily/dates.ts';
import type { SavedAttempts } from '../play/attempts.ts';
import type { Play } from '../play/play.ts';
import { resultOf } from '../play/results.ts';
import type { SavedGame } from './games.ts';
import type { RecordSet } from './record-set.ts';
import { bestOf, isBetter, type Result } from './results.ts';

/** Turns what happens in one `Play` into records. */
export class Recorder {
  readonly #play: Play;
  readonly #records: RecordSet;
  /** The games that this one carries on from. It replaces no others. */
  #earlier: readonly SavedGame[];
  #recorded: string;
  /** The moves of all attempts as they were at the last win. Until they change, the game stays won. */
  #movesAtWin: string | undefined;
  #regraded = false;

  constructor(play: Play, records: RecordSet, earlier: readonly SavedGame[]) {
    this.#play = play;
    this.#records = records;
    this.#earlier = earlier;
    this.#recorded = JSON.stringify(play.save());
    if (earlier[0]?.won) this.#movesAtWin = movesOf(play.save());
  }

  /** False unless the player stands on a win that adds to their progress. */
  recordWin(): boolean {
    const { view, puzzle } = this.#play;
    if (!view.stars) return false;
    const { game, daily } = puzzle;
    const { score, moves } = this.#play;
    const better = this.#recordResult({ stars: view.stars, score, moves });

    const now = new Date();
    const streak = { type: 'streak', game, date: daily, utcOffset: utcOffsetOf(now) };
    return (daily === dateOf(now) && this.#records.add(streak)) || better;
  }

  /** A win that was left before its par was proved has one star, and gets the rest once it is. */
  regrade(): void {
    const { view, puzzle } = this.#play;
    if (this.#regraded || typeof view.par !== 'object') return;
    this.#regraded = true;
    const { key } = puzzle;
    const attempts = this.#records.find('game', key).flatMap((game) => game.attempts);
    for (const { stars, moves, score } of this.#records.find('result', key)) {
      if (stars > 1) continue;
      const hinted = !attempts.some((attempt) => attempt.moves === moves && !attempt.hinted);
      this.#recordResult(resultOf({ moves, score, hinted, won: true }, view.par));
    }
  }

  /** Adds nothing if the player has only looked. */
  recordGame(): void {
    const saved = this.#play.save();
    const text = JSON.stringify(saved);
    if (text === this.#recorded) return;
    this.#recorded = text;

    const moves = movesOf(saved);
    if (moves === this.#movesAtWin) return;
    const won = this.#play.view.stars !== undefined;
    this.#movesAtWin = won ? moves : undefined;
    const { key } = this.#play.puzzle;
    const savedAt = this.#records.now();
    const game: SavedGame = { type: 'game', key, ...saved, won, savedAt };
    this.#recordLevel();
    this.#records.add(game, this.#earlier);
    this.#earlier = [game];
  }

  /** False unless it is the best so far. */
  #recordResult(result: Result): boolean {
    const { key } = this.#play.puzzle;
    const { stars, score, moves } = result;
    return (
      isBetter(result, bestOf(this.#records.find('result', key))) &&
      this.#records.add({ type: 'result', key, stars, score, moves })
    );
  }

  #recordLevel(): void {
    const { key, game, title, lesson, files, daily, random } = this.#play.puzzle;
    const known = this.#records
      .find('level', key)
      .filter((level) => (daily ?? level.daily) === level.daily)
      .filter((level) => (random ?? level.random) === level.random)
      .some((level) => this.#records.confirm(level));
    if (!known)
      this.#records.add({ type: 'level', key, game, title, lesson, files, daily, random });
  }
}

function movesOf({ attempts }: SavedAttempts): string {
  return attempts.flatMap(({ moves }) => moves || []).join();
}
