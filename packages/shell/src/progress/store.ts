import { InputError } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { Play } from '../play/play.ts';
import { makePuzzle, type Puzzle } from '../puzzle.ts';
import { NewerProgressError, readProgress, writeProgress } from './format.ts';
import { isBetter, mergeProgress, NO_PROGRESS, type Progress, type SavedGame } from './progress.ts';

/** Where a front end keeps the progress text. Any method may throw. */
export interface ProgressStorage {
  read(): string | undefined;
  /** All or nothing. */
  write(text: string): void;
  /** Moves what is there out of harm's way, and says where to. */
  setAside(): string;
  /** Runs `work` while no other copy of the game uses the shelf. */
  exclusively(work: () => void): void;
}

/** A run of moves is saved once, this long after the first. Wins are saved at once. */
const SAVE_DELAY = 300;

/** Progress in memory, merged with the shelf at each save so that other copies lose nothing. */
export class ProgressStore {
  readonly #shelf: ProgressStorage;
  readonly #listeners = new Set<() => void>();
  readonly #unsaved = new Set<Play>();
  #progress = NO_PROGRESS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #notSaving: string | undefined;
  #setAside: string | undefined;

  constructor(shelf: ProgressStorage) {
    this.#shelf = shelf;
    this.refresh();
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** What the player should know about saving, if anything. */
  get warning(): string | undefined {
    return this.#notSaving ?? this.#setAside;
  }

  /** Calls the listener after each change. Returns the way to stop. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The level that was played last, and whether it was won. Nothing if it no longer loads. */
  latest(): { puzzle: Puzzle; won: boolean } | undefined {
    const [saved] = this.#progress.games;
    try {
      return (
        saved && {
          puzzle: makePuzzle(gameById(saved.game), saved.files, saved.title),
          won: saved.won,
        }
      );
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Plays a level from where it was left, and saves it as it goes. */
  open(puzzle: Puzzle, run: Runner): Play {
    this.flush();
    const saved = this.#progress.games.find(({ key, won }) => key === puzzle.key && !won);
    const play = new Play(puzzle, run, saved);
    play.subscribe(() => {
      const { stars, watching, canUndo, canRedo, hinted } = play.view;
      // Only looking at a level does not make it the game in hand.
      if (!canUndo && !canRedo && !hinted) return;
      this.#unsaved.add(play);
      const result = stars && !watching && { stars, score: play.score, moves: play.moves };
      if (result && isBetter(result, this.#progress.results[puzzle.key])) {
        this.merge({ results: { [puzzle.key]: result }, games: [] });
      } else this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY);
    });
    return play;
  }

  /** Saves whatever is waiting. Call it before the app ends. */
  flush(): void {
    if (this.#unsaved.size > 0) this.merge(NO_PROGRESS);
  }

  /** Adds progress, keeping the best of both, and saves. */
  merge(progress: Progress): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const games = [...this.#unsaved].map((play) => this.#snapshot(play)).reverse();
    this.#unsaved.clear();
    this.#progress = [progress, { results: {}, games }].reduce(mergeProgress, this.#progress);
    this.#attempt(() => {
      this.#shelf.exclusively(() => {
        if (!this.#takeFromShelf()) this.#putAside();
        this.#shelf.write(writeProgress(this.#progress));
      });
      this.#notSaving = undefined;
    });
  }

  /** Takes in what other copies have saved. */
  refresh(): void {
    this.#attempt(() => {
      if (this.#takeFromShelf()) return;
      // Another copy may have dealt with it since.
      this.#shelf.exclusively(() => void (this.#takeFromShelf() || this.#putAside()));
    });
  }

  #snapshot(play: Play): SavedGame {
    const { game, files, key, title } = play.puzzle;
    // Later than all that we know of, even if a clock was set back.
    const savedAt = Math.max(Date.now(), (this.#progress.games[0]?.savedAt ?? 0) + 1);
    return { game, files, key, title, ...play.save(), won: play.view.stars !== undefined, savedAt };
  }

  /** False if what is on the shelf is damaged. */
  #takeFromShelf(): boolean {
    const text = this.#shelf.read();
    try {
      if (text !== undefined) this.#progress = mergeProgress(readProgress(text), this.#progress);
      return true;
    } catch (error) {
      if (error instanceof NewerProgressError) throw error;
      return false;
    }
  }

  #putAside(): void {
    this.#setAside = `Saved progress was damaged, and is set aside as ${this.#shelf.setAside()}.`;
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#notSaving = `Progress is not being saved. ${(error as Error).message}`;
    }
    for (const listener of this.#listeners) listener();
  }
}
