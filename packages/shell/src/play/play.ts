import { History, type Game, type Input, type Scene, type Status } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { inputFor, type Command } from './keys.ts';
import type { Puzzle } from '../puzzle.ts';
import { starsFor, type Par, type Stars } from './stars.ts';
import { Hints } from './hints.ts';
import { Attempts, type SavedAttempts } from './attempts.ts';
import { hintMessage, SEARCHING, type Message } from './messages.ts';
import { Playback } from './playback.ts';

/** All that a front end draws. A new one is made after each change. */
export interface PlayView {
  readonly scene: Scene;
  /** While watching, `scene`, `status`, `turn` and `length` are those of the moves shown. */
  readonly status: Status;
  readonly turn: number;
  /** The turns on the timeline, undone ones included. */
  readonly length: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Left out while the solver is still at work. */
  readonly par: Par | 'unsolvable' | 'gave-up' | undefined;
  /** Once the player's own game is won. */
  readonly stars: Stars | undefined;
  readonly hinted: boolean;
  /** The last event, a hint, or why a key did nothing. */
  readonly message: Message | undefined;
  /** The input that the hint on show recommends. */
  readonly hintedInput: Input | undefined;
  /** In a hopeless position, the last winnable turn; `confirm` goes there. */
  readonly rewindTo: number | undefined;
  /** A hint or a solution is being looked for; `back` cancels it. */
  readonly searching: boolean;
  readonly watching: { readonly paused: boolean } | undefined;
  readonly showRoutes: boolean;
}

/** The controller of one level in play, for every front end. */
export class Play {
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly #start: unknown;
  readonly #attempts: Attempts;
  readonly #listeners = new Set<() => void>();
  readonly #hints: Hints;
  #playback: Playback | undefined;
  #showRoutes = false;
  #view: PlayView | undefined;

  constructor(puzzle: Puzzle, run: Runner, saved?: SavedAttempts) {
    this.puzzle = puzzle;
    this.game = gameById(puzzle.game);
    this.#start = this.game.load(...puzzle.files);
    this.#attempts = new Attempts(this.game, this.#start, saved);
    this.#hints = new Hints(puzzle, run, this.#attempts, () => this.#changed());
  }

  get view(): PlayView {
    return (this.#view ??= this.#makeView());
  }

  /** Calls the listener after each change. Returns the way to stop. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The player's own moves, from the start to where they stand. */
  get moves(): string {
    return this.#attempts.moves;
  }

  /** All the moves that are being watched, if any are. */
  get watchedMoves(): string | undefined {
    return this.#playback?.history.moves();
  }

  /** The coins that the player holds. */
  get score(): number {
    return this.game.coins?.(this.#own.state).held ?? 0;
  }

  /** The board on show, in the classic characters. */
  render(): string[] {
    return this.game.render(this.#shown.state);
  }

  save(): SavedAttempts {
    return this.#attempts.save();
  }

  /** False if the command is left to the front end: `share`, `help`, mostly `back` and `confirm`. */
  handle(command: Command): boolean {
    if (command === 'share' || command === 'help') return false;
    if (command === 'routes') this.#showRoutes = !this.#showRoutes;
    else if (this.#playback) this.#steerPlayback(this.#playback, command);
    else if (!this.#steerGame(command)) return false;
    this.#changed();
    return true;
  }

  /** Makes a move by its character, as typed in plain play. */
  move(move: string): void {
    this.#stopWatching();
    this.#play(move);
    this.#changed();
  }

  /** Goes to a turn on the timeline. Nothing is lost until a new move is made. */
  seek(turn: number): void {
    if (this.#playback) this.#playback.pause();
    else this.#hints.forget();
    this.#shown.seek(turn);
    this.#changed();
  }

  /** Shows moves from the start, leaving the player's own game as it is. */
  watch(moves: string): void {
    this.#stopWatching();
    this.#hints.forget();
    this.#playback = new Playback(new History(this.game, this.#start, moves), () =>
      this.#changed(),
    );
    this.#changed();
  }

  /** Ends all searches and timers. */
  close(): void {
    this.#hints.close();
    this.#playback?.pause();
  }

  get #own(): History<unknown> {
    return this.#attempts.current.history;
  }

  get #won(): boolean {
    return this.game.status(this.#own.state) === 'won';
  }

  get #shown(): History<unknown> {
    return this.#playback?.history ?? this.#own;
  }

  #steerGame(command: Exclude<Command, 'share' | 'help' | 'routes'>): boolean {
    switch (command) {
      case 'back':
        if (!this.#hints.searching) return false;
        this.#hints.forget();
        break;
      case 'confirm': {
        const { rewindTo } = this.view;
        if (rewindTo === undefined) return false;
        this.seek(rewindTo);
        break;
      }
      case 'undo':
      case 'redo':
      case 'restart':
        this.#hints.forget();
        this.#attempts[command]();
        break;
      case 'hint':
        if (!this.#won) this.#hints.askForHint();
        break;
      case 'solution':
        this.#hints.askForSolution((moves) => this.#showSolution(moves));
        break;
      default: {
        if (this.game.status(this.#own.state) !== 'playing') break;
        const answer = this.game.moveFor(this.#own.state, command);
        if ('move' in answer) this.#play(answer.move);
        else this.#hints.notice = { text: answer.refusal, tone: 'plain' };
      }
    }
    return true;
  }

  #steerPlayback(playback: Playback, command: Command): void {
    const { turn } = playback.history;
    if (command === 'act' || command === 'confirm') playback.toggle();
    else if (command === 'left' || command === 'undo') this.seek(turn - 1);
    else if (command === 'right' || command === 'redo') this.seek(turn + 1);
    else if (command === 'restart') this.seek(0);
    else if (command === 'back' || command === 'solution') this.#stopWatching();
  }

  #stopWatching(): void {
    this.#playback?.pause();
    this.#playback = undefined;
  }

  #play(move: string): void {
    this.#hints.forget(move);
    this.#attempts.play(move);
  }

  #showSolution(moves: string): void {
    // Stars already won are not taken back.
    if (!this.#won) this.#attempts.current.hinted = true;
    this.watch(moves);
  }

  #changed(): void {
    this.#view = undefined;
    for (const listener of this.#listeners) listener();
  }

  #makeView(): PlayView {
    const { game } = this;
    const { state, turn, length } = this.#shown;
    const { hinted } = this.#attempts.current;
    const scene = game.scene(state);
    const { par, hint, notice, searching } = this.#hints;
    const win = { turns: this.#own.turn, coins: this.score, hinted };
    const advice = searching ? SEARCHING : hint && hintMessage(game, hint);
    return {
      scene,
      status: game.status(state),
      turn,
      length,
      canUndo: this.#attempts.canUndo,
      canRedo: this.#attempts.canRedo,
      par,
      stars: this.#won ? starsFor(win, typeof par === 'object' ? par : undefined) : undefined,
      hinted,
      message: notice ?? advice ?? scene.event,
      hintedInput: hint?.result === 'solved' ? inputFor(game, state, hint.moves[0]) : undefined,
      rewindTo: hint?.result === 'unsolvable' ? hint.lastWinnable : undefined,
      searching,
      watching: this.#playback && { paused: this.#playback.paused },
      showRoutes: this.#showRoutes,
    };
  }
}
