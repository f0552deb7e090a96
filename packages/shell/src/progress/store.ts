import { InputError } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { Observable } from '../observable.ts';
import { FRESH } from '../play/attempts.ts';
import { Play } from '../play/play.ts';
import { fingerprint, LONGEST_LESSON, makePuzzle, shortText, type Puzzle } from '../puzzle.ts';
import { NewerVersionError } from '../stored.ts';
import { readProgress, writeProgress } from './format.ts';
import { latestFirst, resumable, supersedes, type SavedGame } from './games.ts';
import { PastAttempts } from './past-attempts.ts';
import { RecordSet, type ProgressStorage } from './record-set.ts';
import { Recorder } from './recorder.ts';
import type { ProgressRecord, RecordOf } from './records.ts';
import { bestOf, type Result } from '../results.ts';
import { describeImport } from './wording.ts';

/** A game that can be resumed. A level has several if it was played differently in two places. */
export interface UnfinishedGame extends Pick<Puzzle, 'game' | 'key' | 'title' | 'daily'> {
  /** How many moves in the player stands. */
  readonly moves: number;
  /** Those that undo and redo lead to. They hold moves too. */
  readonly otherAttempts: number;
  readonly saved: SavedGame;
}

/** A run of moves is saved once, this long after the first. Wins are saved at once. */
const SAVE_DELAY = 300;
const RETRY_DELAY = 1000;

/** A player's progress. What cannot be stored stays in memory, and is tried again. */
export class ProgressStore extends Observable {
  readonly #records: RecordSet;
  readonly #unsaved = new Set<Recorder>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failure: string | undefined;
  #notice: string | undefined;

  constructor(storage: ProgressStorage) {
    super();
    this.#records = new RecordSet(storage);
    this.#attempt(() => {
      this.#records.refresh();
      this.#mergeSingleFile(storage.readSingleFile());
      this.#records.commit();
    });
  }

  /** What the player should know about saving, if anything. */
  get warning(): string | undefined {
    return this.#failure ? `Progress is not being saved. ${this.#failure}` : this.#notice;
  }

  /** How many records are damaged or from a newer Tileturn. They are left as they are. */
  get notUnderstood(): number {
    return this.#records.notUnderstood;
  }

  /** The records of a type; with a key, only those about it. */
  find<T extends ProgressRecord['type']>(type: T, key?: string): RecordOf<T>[] {
    return this.#records.find(type, key);
  }

  /** Adds a record, removes others, or both. Answers as `flush` does. */
  change(added: ProgressRecord | undefined, removed: readonly ProgressRecord[] = []): boolean {
    if (added) this.#records.add(added, removed);
    else this.#records.remove(removed);
    return this.flush();
  }

  /** The time for a new record. */
  now(): number {
    return this.#records.now();
  }

  /** The best win on a level. */
  result(key: string): Result | undefined {
    return bestOf(this.find('result', key));
  }

  /** The latest first. */
  unfinished(): UnfinishedGame[] {
    const keys = new Set(this.find('game').map(({ key }) => key));
    return [...keys]
      .flatMap((key) => resumable(this.find('game', key)))
      .filter(({ attempts }) => attempts.some(({ moves }) => moves !== ''))
      .sort(latestFirst)
      .flatMap((saved) => {
        const level = this.#level(saved.key);
        if (!level) return [];
        const { game, key, title, daily } = level;
        const others = saved.attempts.filter(({ moves }, at) => moves && at !== saved.attempt);
        const counts = { moves: saved.turn, otherAttempts: others.length };
        return { game, key, title: shortText(title), daily, ...counts, saved };
      });
  }

  /** A level that has been played. Nothing if its text is not kept, or does not load. */
  puzzle(key: string): Puzzle | undefined {
    const level = this.#level(key);
    if (!level) return undefined;
    const { game, files, title, daily, random } = level;
    const lesson = level.lesson && shortText(level.lesson, LONGEST_LESSON);
    try {
      return { ...makePuzzle(gameById(game), files, title), lesson, daily, random };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Makes a game the latest on its level, so that `open` resumes it. */
  choose({ saved }: UnfinishedGame): void {
    if (resumable(this.find('game', saved.key)).indexOf(saved) > 0)
      this.change({ ...saved, savedAt: this.now() }, [saved]);
  }

  /** Deletes an unfinished game. The level's results and other games stay. */
  discard({ saved }: UnfinishedGame): void {
    this.refresh();
    const { key } = saved;
    const games = [saved, ...this.#supersededBy(saved)];
    this.#records.remove(games);
    const needed = this.find('game', key).length + this.find('result', key).length > 0;
    this.change(undefined, needed ? [] : this.find('level', key));
  }

  /** Plays a level from where it was left, or as a `separate` game, and saves it as it goes. */
  open(puzzle: Puzzle, run: Runner, { separate = false } = {}): Play {
    if (this.#unsaved.size > 0) this.flush();
    this.refresh();
    const games = separate ? [] : this.find('game', puzzle.key);
    const [saved] = resumable(games);
    const past = new PastAttempts(games);
    const play = new Play(puzzle, run, past.before(saved ?? FRESH));
    const earlier = saved ? [saved, ...this.#supersededBy(saved)] : [];
    const recorder = new Recorder(play, this.#records, earlier, past);
    play.subscribe(() => {
      this.#unsaved.add(recorder);
      recorder.regrade();
      if (recorder.recordWin()) this.flush();
      else this.#flushAfter(SAVE_DELAY);
    });
    return play;
  }

  /** Saves whatever is waiting, and says whether all is now stored. Call it before the app ends. */
  flush(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const recorder of this.#unsaved) recorder.recordGame();
    this.#unsaved.clear();
    return this.#attempt(() => {
      this.#records.commit();
      this.#failure = undefined;
    });
  }

  /** Takes in what other copies have saved. */
  refresh(): void {
    this.#attempt(() => this.#records.refresh());
  }

  /** All progress as the text of one file. */
  export(): string {
    this.flush();
    this.refresh();
    return writeProgress(this.#records.all());
  }

  /** Adds a file's progress, and says what it held. Throws an `InputError` unless all is stored. */
  import(text: string): string {
    const records = readProgress(text);
    this.refresh();
    for (const record of records) this.#records.add(record);
    if (!this.flush()) throw new InputError(`The import could not be saved. ${this.#failure}`);
    return describeImport(records);
  }

  /** Of a level's records, the one that says most about where it came from. */
  #level(key: string): RecordOf<'level'> | undefined {
    const levels = this.find('level', key).sort((a, b) => (a.title < b.title ? -1 : 1));
    return levels.find(({ daily, random }) => daily ?? random) ?? levels[0];
  }

  #supersededBy(game: SavedGame): SavedGame[] {
    return this.find('game', game.key).filter((other) => !other.won && supersedes(game, other));
  }

  /** Each content is merged once, so that a game which the player deletes stays deleted. */
  #mergeSingleFile(text: string | undefined): void {
    if (text === undefined) return;
    const key = fingerprint(text);
    if (this.find('merged', key).length > 0) return;
    try {
      for (const record of readProgress(text)) this.#records.add(record);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#notice = `Earlier progress could not be read, and is left as it is. ${error.message}`;
      if (error instanceof NewerVersionError) return;
    }
    this.#records.commit();
    this.#records.add({ type: 'merged', key });
  }

  #flushAfter(delay: number): void {
    this.#timer ??= setTimeout(() => this.flush(), delay);
    // In Node, a storage that never works must not keep the process alive.
    (this.#timer as { unref?(): void }).unref?.();
  }

  #attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#failure = (error as Error).message;
      this.#flushAfter(RETRY_DELAY);
      return false;
    } finally {
      this.notify();
    }
  }
}
