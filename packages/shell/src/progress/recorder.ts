import { dateOf, utcOffsetOf } from '../dates.ts';
import type { SavedAttempts } from '../play/attempts.ts';
import type { Play } from '../play/play.ts';
import { resultOf } from '../play/results.ts';
import { supersedes, type SavedGame } from './games.ts';
import type { PastAttempts } from './past-attempts.ts';
import type { RecordSet } from './record-set.ts';
import { bestOf, isBetter, type Result } from '../results.ts';

/** Turns what happens in one `Play` into records. */
export class Recorder {
  readonly #play: Play;
  readonly #records: RecordSet;
  /** The games that this one carries on from, the latest first. */
  #earlier: readonly SavedGame[];
  readonly #past: PastAttempts;
  #recorded: SavedAttempts;
  #regraded = false;

  constructor(play: Play, records: RecordSet, earlier: readonly SavedGame[], past: PastAttempts) {
    this.#play = play;
    this.#records = records;
    this.#earlier = earlier;
    this.#past = past;
    this.#recorded = past.takenFrom(play.save()).own;
  }

  /** False unless the player stands on a win of this game. */
  recordWin(): boolean {
    const { view, puzzle } = this.#play;
    if (!view.stars || this.#past.takenFrom(this.#play.save()).standsInPast) return false;
    const { score, moves } = this.#play;
    this.#recordResult({ stars: view.stars, score, moves });

    const { game, daily: date } = puzzle;
    const now = new Date();
    if (date === dateOf(now))
      this.#records.add({ type: 'streak', game, date, utcOffset: utcOffsetOf(now) });
    return true;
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

  /** Adds nothing if the player has only looked. A won game stays won until a new move is made. */
  recordGame(): void {
    const { own, standsInPast } = this.#past.takenFrom(this.#play.save());
    const moved = movesOf(own) !== movesOf(this.#recorded);
    const wasWon = this.#earlier[0]?.won;
    if (!moved && (wasWon || JSON.stringify(own) === JSON.stringify(this.#recorded))) return;
    this.#recorded = own;

    const { key } = this.#play.puzzle;
    const savedAt = this.#records.now();
    const won = moved && !standsInPast && this.#play.view.stars !== undefined;
    const game: SavedGame = { type: 'game', key, ...own, won, savedAt };
    const others = won ? this.#records.find('game', key) : [];
    const sameWins = others.filter((other) => other.won && supersedes(game, other));
    this.#recordLevel();
    this.#records.add(game, [...new Set([...this.#earlier, ...sameWins])]);
    this.#earlier = [game];
  }

  #recordResult({ stars, score, moves }: Result): void {
    const { key } = this.#play.puzzle;
    if (isBetter({ stars, score, moves }, bestOf(this.#records.find('result', key))))
      this.#records.add({ type: 'result', key, stars, score, moves });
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
