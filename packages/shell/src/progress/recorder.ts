import { dateOf, utcOffsetOf } from '../daily/dates.ts';
import type { Play } from '../play/play.ts';
import type { SavedGame } from './games.ts';
import type { RecordSet } from './record-set.ts';
import { bestOf, isBetter } from './results.ts';

/** Turns what happens in one `Play` into records. */
export class Recorder {
  readonly #play: Play;
  readonly #records: RecordSet;
  /** The games that this one carries on from. It replaces no others. */
  #earlier: readonly SavedGame[];
  #recorded: string;
  #won = false;

  constructor(play: Play, records: RecordSet, earlier: readonly SavedGame[]) {
    this.#play = play;
    this.#records = records;
    this.#earlier = earlier;
    this.#recorded = JSON.stringify(play.save());
  }

  /** False unless the player stands on a win that adds to their progress. */
  recordWin(): boolean {
    const { view, puzzle } = this.#play;
    if (!view.stars) return false;
    const { key, game, daily } = puzzle;
    const result = { stars: view.stars, score: this.#play.score, moves: this.#play.moves };
    const better = isBetter(result, bestOf(this.#records.find('result', key)));
    if (better) this.#records.add({ type: 'result', key, ...result });

    const now = new Date();
    const streak = { type: 'streak', game, date: daily, utcOffset: utcOffsetOf(now) };
    return (daily === dateOf(now) && this.#records.add(streak)) || better;
  }

  /** Adds nothing if the player has only looked. */
  recordGame(): void {
    const saved = this.#play.save();
    const text = JSON.stringify(saved);
    if (text === this.#recorded) return;
    this.#recorded = text;

    // Restarting a won level makes it unfinished only with the next move.
    const restarted = saved.attempts[saved.attempt]!.moves === '';
    this.#won = this.#play.view.stars !== undefined || (this.#won && restarted);
    const { key } = this.#play.puzzle;
    const savedAt = this.#records.now();
    const game: SavedGame = { type: 'game', key, ...saved, won: this.#won, savedAt };
    this.#recordLevel();
    this.#records.add(game, this.#earlier);
    this.#earlier = [game];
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
