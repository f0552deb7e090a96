import { replay } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { FRESH } from '../play/attempts.ts';
import { Play } from '../play/play.ts';
import { shortText, type Puzzle } from '../puzzle.ts';
import { bestOf, type Result } from '../results.ts';
import { freshSeed } from '../seed.ts';
import { latestFirst } from '../store/kinds.ts';
import { Store } from '../store/store.ts';
import { resumable, resumeOwn, supersedes, type SavedGame } from './games.ts';
import { levelRecord, puzzleOf, recordsOfLevel } from './levels.ts';
import { PastAttempts } from './past-attempts.ts';
import { Recorder } from './recorder.ts';

/** A game that can be resumed. A level has several if it was played differently in two places. */
export interface UnfinishedGame extends Pick<Puzzle, 'game' | 'key' | 'title' | 'daily'> {
  /** How many moves in the player stands. */
  readonly moves: number;
  /** Those that undo and redo lead to. They hold moves too. */
  readonly otherAttempts: number;
  /** The player stands on a loss, which undo takes back. */
  readonly lost: boolean;
  readonly saved: SavedGame;
}

class RecordedPlay extends Play {
  onClose: (() => void) | undefined;

  override close(): void {
    super.close();
    this.onClose?.();
  }
}

/** The store, with all that is to do with playing: results, games and their levels. */
export class ProgressStore extends Store {
  /** Something about earlier progress that the player should know. */
  notice: string | undefined;
  /** A `bookmark` from before a reload. The next `open` resumes that game, not the latest. */
  resumeAt: number | undefined;
  readonly #tab = freshSeed();
  readonly #recorders = new Set<Recorder>();

  /** What the player should know about saving, if anything. */
  get warning(): string | undefined {
    const { failure } = this;
    return failure ? `Progress is not being saved. ${failure}` : this.notice;
  }

  /** Names the game in hand. */
  get bookmark(): number | undefined {
    return [...this.#recorders].at(-1)?.game?.savedAt;
  }

  /** The best win on a level. */
  result(key: string): Result | undefined {
    return bestOf(this.find('result', key));
  }

  /** A level that has been played. Nothing if its text is not kept, or does not load. */
  puzzle(key: string): Puzzle | undefined {
    const level = levelRecord(this, key);
    return level && puzzleOf(level);
  }

  /** The latest first. With a key, only those on that level. */
  unfinished(key?: string): UnfinishedGame[] {
    const keys = new Set(this.find('game', key).flatMap((game) => (game.won ? [] : game.key)));
    return [...keys]
      .flatMap((each) => resumable(this.find('game', each)))
      .filter(({ attempts }) => attempts.some(({ moves }) => moves !== ''))
      .sort(latestFirst)
      .flatMap((saved) => {
        const level = levelRecord(this, saved.key);
        if (!level) return [];
        const { game, key, title, daily } = level;
        const others = saved.attempts.filter(({ moves }, at) => moves && at !== saved.attempt);
        const counts = { moves: saved.turn, otherAttempts: others.length };
        const lost = saved.lost ?? this.#isLost(saved);
        return { game, key, title: shortText(title), daily, ...counts, lost, saved };
      });
  }

  /** Makes a game the latest on its level, so that `open` resumes it. */
  choose({ saved }: UnfinishedGame): void {
    this.resumeAt = undefined;
    if (resumable(this.find('game', saved.key)).indexOf(saved) <= 0) return;
    // A tab that is playing it finds it again by its time, after a reload.
    const isOpen = this.find('open', saved.key).length > 0;
    this.change([{ ...saved, savedAt: this.now() }], isOpen ? [] : [saved]);
    this.flush();
  }

  /** Deletes an unfinished game. The level's results and other games stay. */
  discard({ saved }: UnfinishedGame): void {
    this.refresh();
    this.change([], this.#withSuperseded(saved));
    const rest = recordsOfLevel(this, saved.key);
    if (rest.every(({ type }) => type === 'level' || type === 'day')) this.change([], rest);
    this.flush();
  }

  /** Plays a level from where it was left, or as a `separate` game, and saves it as it goes. */
  open(puzzle: Puzzle, run: Runner, { separate = false } = {}): Play {
    this.flush();
    this.refresh();
    const games = separate ? [] : this.find('game', puzzle.key);
    const own = games.find(({ won, savedAt }) => !won && savedAt === this.resumeAt);
    this.resumeAt = undefined;
    const saved = own ? resumeOwn(games, own) : resumable(games)[0];
    const past = new PastAttempts(games);
    const play = new RecordedPlay(puzzle, run, past.before(saved ?? FRESH));
    const resumed = saved ? this.#withSuperseded(saved) : [];
    const recorder = new Recorder(play, this, { tab: this.#tab, resumed, past });
    this.#recorders.add(recorder);
    play.onClose = () => {
      this.#recorders.delete(recorder);
      recorder.leave();
    };
    return play;
  }

  /** For an app that is ending: saves its games, and lets other tabs carry on with them. */
  leave(): boolean {
    for (const recorder of this.#recorders) recorder.leave();
    return this.flush();
  }

  #withSuperseded(game: SavedGame): SavedGame[] {
    const others = this.find('game', game.key);
    return [game, ...others.filter((other) => !other.won && supersedes(game, other))];
  }

  /** For a record that does not say. */
  #isLost({ key, attempts, attempt, turn }: SavedGame): boolean {
    const puzzle = this.puzzle(key);
    if (!puzzle) return false;
    const game = gameById(puzzle.game);
    const moves = attempts[attempt]!.moves.slice(0, turn);
    return game.status(replay(game, game.load(...puzzle.files), moves).state) === 'lost';
  }
}
