import { History, type Game, type Input, type Scene, type Status } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Best, Hint, Runner } from '../jobs.ts';
import { inputFor, type Command } from '../keys.ts';
import type { Puzzle } from '../puzzle.ts';
import { starsFor, type Par, type Stars } from '../stars.ts';
import { Attempts, type SavedAttempts } from './attempts.ts';
import { Lookahead } from './lookahead.ts';
import { hintMessage, NOT_SOLVED, SEARCHING, type Message } from './messages.ts';
import { Screening } from './screening.ts';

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
  readonly #run: Runner;
  readonly #start: unknown;
  readonly #attempts: Attempts;
  readonly #listeners = new Set<() => void>();
  readonly #lifetime = new AbortController();
  /** Only for levels that come with a par, as those are known to be within the solver's reach. */
  readonly #lookahead: Lookahead | undefined;
  #par: PlayView['par'];
  #search: AbortController | undefined;
  #screening: Screening | undefined;
  #notice: Message | undefined;
  /** For where the player stands. Kept while they follow it, so that a run needs one search. */
  #hint: Hint | undefined;
  #hintShown = false;
  #showRoutes = false;
  #view: PlayView | undefined;

  constructor(puzzle: Puzzle, run: Runner, saved?: SavedAttempts) {
    this.puzzle = puzzle;
    this.game = gameById(puzzle.game);
    this.#run = run;
    this.#start = this.game.load(...puzzle.files);
    this.#attempts = new Attempts(this.game, this.#start, saved);
    this.#par = puzzle.par;
    if (puzzle.par) (this.#lookahead = new Lookahead(() => this.#prepareHint())).soon();
    else void this.#findPar();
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
    return this.#own.moves(this.#own.turn);
  }

  /** All the moves that are being watched, if any are. */
  get watchedMoves(): string | undefined {
    return this.#screening?.history.moves();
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
    else if (this.#screening) this.#steerScreening(this.#screening, command);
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
    if (this.#screening) this.#screening.pause();
    else this.#forgetAdvice();
    this.#shown.seek(turn);
    this.#changed();
  }

  /** Shows moves from the start, leaving the player's own game as it is. */
  watch(moves: string): void {
    this.#stopWatching();
    this.#forgetAdvice();
    this.#screening = new Screening(new History(this.game, this.#start, moves), () =>
      this.#changed(),
    );
    this.#changed();
  }

  /** Ends all searches and timers. */
  close(): void {
    this.#lifetime.abort();
    this.#lookahead?.stop();
    this.#search?.abort();
    this.#screening?.pause();
  }

  get #own(): History<unknown> {
    return this.#attempts.current.history;
  }

  get #shown(): History<unknown> {
    return this.#screening?.history ?? this.#own;
  }

  #steerGame(command: Exclude<Command, 'share' | 'help' | 'routes'>): boolean {
    switch (command) {
      case 'back':
        if (!this.#search) return false;
        this.#forgetAdvice();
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
        this.#forgetAdvice();
        this.#attempts[command]();
        break;
      case 'hint':
        this.#askForHint();
        break;
      case 'solution':
        this.#askForSolution();
        break;
      default: {
        if (this.game.status(this.#own.state) !== 'playing') break;
        const answer = this.game.moveFor(this.#own.state, command);
        if ('move' in answer) this.#play(answer.move);
        else this.#notice = { text: answer.refusal, tone: 'plain' };
      }
    }
    return true;
  }

  #steerScreening(screening: Screening, command: Command): void {
    const { turn } = screening.history;
    if (command === 'act' || command === 'confirm') screening.toggle();
    else if (command === 'left' || command === 'undo') this.seek(turn - 1);
    else if (command === 'right' || command === 'redo') this.seek(turn + 1);
    else if (command === 'restart') this.seek(0);
    else if (command === 'back' || command === 'solution') this.#stopWatching();
  }

  #stopWatching(): void {
    this.#screening?.pause();
    this.#screening = undefined;
  }

  #play(move: string): void {
    const hint = this.#hint;
    this.#forgetAdvice();
    this.#attempts.play(move);
    if (hint?.result === 'solved' && hint.moves[0] === move)
      this.#hint = { ...hint, moves: hint.moves.slice(1) };
  }

  #forgetAdvice(): void {
    this.#search?.abort();
    this.#search = this.#notice = this.#hint = undefined;
    this.#hintShown = false;
    this.#lookahead?.soon();
  }

  #askForHint(): void {
    if (this.game.status(this.#own.state) === 'won') return;
    const show = (hint: Hint): void => {
      this.#notice = undefined;
      this.#hint = hint;
      this.#hintShown = true;
      if (hint.result !== 'gave-up') this.#attempts.current.hinted = true;
    };
    if (this.#hint) return show(this.#hint);
    void this.#ask((signal) => this.#findHint(signal), show);
  }

  /** Has a hint ready before it is asked for, so that it comes in the same frame as its key. */
  async #prepareHint(): Promise<void> {
    if (this.#hint || this.#search) return;
    const { state } = this.#own;
    const hint = await this.#findHint(this.#lifetime.signal);
    if (state === this.#own.state) this.#hint ??= hint;
  }

  #findHint(signal: AbortSignal): Promise<Hint> {
    const { game, files } = this.puzzle;
    return this.#run({ kind: 'hint', game, files, moves: this.moves }, signal);
  }

  #askForSolution(): void {
    void this.#ask(
      (signal) => this.#findBest(signal),
      (best) => {
        if (best.result !== 'solved') return void (this.#notice = NOT_SOLVED[best.result]);
        // Stars already won are not taken back.
        if (this.game.status(this.#own.state) !== 'won') this.#attempts.current.hinted = true;
        this.watch(best.moves);
      },
    );
  }

  /** Runs one search for the player. Whatever they do next cancels it, so no answer comes late. */
  async #ask<T>(
    search: (signal: AbortSignal) => Promise<T>,
    use: (answer: T) => void,
  ): Promise<void> {
    this.#forgetAdvice();
    const { signal } = (this.#search = new AbortController());
    try {
      const answer = await search(signal);
      if (signal.aborted) return;
      use(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.#notice = { text: `The solver failed: ${(error as Error).message}`, tone: 'bad' };
    }
    this.#search = undefined;
    this.#changed();
  }

  #findBest(signal: AbortSignal): Promise<Best> {
    return this.#run({ kind: 'best', game: this.puzzle.game, files: this.puzzle.files }, signal);
  }

  async #findPar(): Promise<void> {
    const { signal } = this.#lifetime;
    const best = await this.#findBest(signal).catch((): Best => ({ result: 'gave-up' }));
    if (signal.aborted) return;
    this.#par = best.result === 'solved' ? best.par : best.result;
    this.#changed();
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
    const par = this.#par;
    const hint = this.#hintShown ? this.#hint : undefined;
    const win = { turns: this.#own.turn, coins: this.score, hinted };
    const won = game.status(this.#own.state) === 'won';
    const advice = this.#search ? SEARCHING : hint && hintMessage(game, hint);
    return {
      scene,
      status: game.status(state),
      turn,
      length,
      canUndo: this.#attempts.canUndo,
      canRedo: this.#attempts.canRedo,
      par,
      stars: won ? starsFor(win, typeof par === 'object' ? par : undefined) : undefined,
      hinted,
      message: this.#notice ?? advice ?? scene.happening,
      hintedInput: hint?.result === 'solved' ? inputFor(game, state, hint.moves[0]) : undefined,
      rewindTo: hint?.result === 'unsolvable' ? hint.lastWinnable : undefined,
      searching: this.#search !== undefined,
      watching: this.#screening && { paused: this.#screening.paused },
      showRoutes: this.#showRoutes,
    };
  }
}
