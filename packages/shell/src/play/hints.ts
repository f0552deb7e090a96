import type { Game, SearchProgress } from '@tileturn/core';
import type { Best } from '../analysis/best.ts';
import type { Runner } from '../jobs/jobs.ts';
import type { Puzzle } from '../puzzle.ts';
import type { ParStatus } from '../stars.ts';
import { Guidance, type Advice } from './advice.ts';
import type { Attempts } from './attempts.ts';
import { NOT_SOLVED, searchMessage, type Message } from './messages.ts';
import { Prefetch } from './prefetch.ts';

interface Context {
  /** As the player sees it now, turned or not. */
  readonly game: () => Game;
  readonly puzzle: Puzzle;
  readonly run: Runner;
  readonly attempts: Attempts;
  readonly onChange: () => void;
}

type OnProgress = (progress: SearchProgress) => void;

/** Milliseconds between frames that show progress. More of them would keep a key waiting. */
const PROGRESS_PAUSE = 250;

/** Asks the solver on a player's behalf, and holds what there is to tell them where they stand. */
export class Hints {
  par: ParStatus;
  /** How a search is going, or why it came to nothing. */
  notice: Message | undefined;
  readonly #context: Context;
  readonly #lifetime = new AbortController();
  /** Only for levels that come with a par, as those are known to be within the solver's reach. */
  readonly #prefetch: Prefetch | undefined;
  #search: AbortController | undefined;
  /** The search for par broke, as on a bad connection, so it may work another time. */
  #parFailed = false;
  /** Kept while the player follows it, so that a run needs one search. */
  #guidance: Guidance | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.par = context.puzzle.par;
    if (this.par) (this.#prefetch = new Prefetch(() => this.#prepareHint())).soon();
    else void this.#findPar();
  }

  get searching(): boolean {
    return this.#search !== undefined;
  }

  get advice(): Advice | undefined {
    return this.#guidance?.advice;
  }

  /** Call it whenever the player goes elsewhere, with the move if they make one. */
  forget(move?: string): void {
    if (move === undefined || !this.#guidance?.follow(move)) this.#guidance = undefined;
    this.#search?.abort();
    this.#search = this.notice = undefined;
    this.#prefetch?.soon();
  }

  /** Shows the next step of a hint. */
  askForHint(): void {
    const show = (guidance: Guidance): void => {
      (this.#guidance = guidance).unfold();
      if (guidance.helps) this.#context.attempts.markHelped();
    };
    if (this.#guidance) show(this.#guidance);
    else if (!this.searching) void this.#ask((...search) => this.#findHint(...search), show);
  }

  askForSolution(show: (moves: string, proved: boolean) => void): void {
    void this.#ask(
      (...search) => this.#findBest(...search),
      (best) => {
        if (best.result === 'solved') show(best.moves, true);
        else if (best.result === 'gave-up' && best.best) show(best.best, false);
        else this.notice = NOT_SOLVED[best.result];
      },
    );
  }

  retryPar(): void {
    if (this.#parFailed) void this.#findPar();
  }

  close(): void {
    this.#lifetime.abort();
    this.#prefetch?.stop();
    this.#search?.abort();
  }

  /** Runs one search for the player. Whatever they do next cancels it, so no answer comes late. */
  async #ask<T>(
    search: (signal: AbortSignal, onProgress: OnProgress) => Promise<T>,
    use: (answer: T) => void,
  ): Promise<void> {
    this.forget();
    const { signal } = (this.#search = new AbortController());
    this.notice = searchMessage();
    let shownAt = -Infinity;
    try {
      const answer = await search(signal, (progress) => {
        if (signal.aborted || performance.now() < shownAt + PROGRESS_PAUSE) return;
        shownAt = performance.now();
        this.notice = searchMessage(progress);
        this.#context.onChange();
      });
      if (signal.aborted) return;
      this.#search = this.notice = undefined;
      use(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.#search = undefined;
      this.notice = { text: `The solver failed: ${(error as Error).message}`, tone: 'bad' };
    }
    this.#context.onChange();
  }

  /** Has a hint ready before it is asked for, so that it comes in the same frame as its key. */
  async #prepareHint(): Promise<void> {
    const { game, attempts } = this.#context;
    const { state } = attempts.history;
    if (this.#guidance || this.#search || game().status(state) === 'won') return;
    const guidance = await this.#findHint(this.#lifetime.signal);
    if (state === attempts.history.state && !this.#search) this.#guidance ??= guidance;
  }

  async #findPar(): Promise<void> {
    const { signal } = this.#lifetime;
    this.#parFailed = false;
    await this.#findBest(signal).catch(() => {
      this.#parFailed = true;
      this.par ??= 'gave-up';
    });
    if (!signal.aborted) this.#context.onChange();
  }

  async #findHint(signal: AbortSignal, onProgress?: OnProgress): Promise<Guidance> {
    const { game, puzzle, run, attempts } = this.#context;
    const { state } = attempts.history;
    const job = {
      kind: 'hint',
      game: puzzle.game,
      files: puzzle.files,
      moves: attempts.moves,
    } as const;
    const hint = await run(job, signal, onProgress);
    return new Guidance(game(), state, hint);
  }

  async #findBest(signal: AbortSignal, onProgress?: OnProgress): Promise<Best> {
    const { puzzle, run } = this.#context;
    const best = await run(
      { kind: 'best', game: puzzle.game, files: puzzle.files },
      signal,
      onProgress,
    );
    this.par = puzzle.par ?? (best.result === 'solved' ? best.par : best.result);
    return best;
  }
}
