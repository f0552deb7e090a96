import type { Best } from '../analysis/jobs.ts';
import type { Runner } from '../jobs/jobs.ts';
import type { Hint } from './jobs.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Par } from './stars.ts';
import type { Attempts } from './attempts.ts';
import { Lookahead } from './lookahead.ts';
import { NOT_SOLVED, type Message } from './messages.ts';

/** Asks the solver on a player's behalf, and holds what there is to tell them where they stand. */
export class Hints {
  /** Left out while the solver is still at work. */
  par: Par | 'unsolvable' | 'gave-up' | undefined;
  notice: Message | undefined;
  readonly #puzzle: Puzzle;
  readonly #run: Runner;
  readonly #attempts: Attempts;
  readonly #onAnswer: () => void;
  readonly #lifetime = new AbortController();
  /** Only for levels that come with a par, as those are known to be within the solver's reach. */
  readonly #lookahead: Lookahead | undefined;
  #search: AbortController | undefined;
  /** Kept while the player follows it, so that a run needs one search. */
  #hint: Hint | undefined;
  #hintShown = false;

  constructor(puzzle: Puzzle, run: Runner, attempts: Attempts, onAnswer: () => void) {
    this.#puzzle = puzzle;
    this.#run = run;
    this.#attempts = attempts;
    this.#onAnswer = onAnswer;
    this.par = puzzle.par;
    if (puzzle.par) (this.#lookahead = new Lookahead(() => this.#prepareHint())).soon();
    else void this.#findPar();
  }

  get searching(): boolean {
    return this.#search !== undefined;
  }

  /** The hint on show. */
  get hint(): Hint | undefined {
    return this.#hintShown ? this.#hint : undefined;
  }

  /** Call it whenever the player goes elsewhere, with the move if they made one. */
  forget(move?: string): void {
    const hint = this.#hint;
    const followed = move !== undefined && hint?.result === 'solved' && hint.moves[0] === move;
    this.#hint = followed ? { ...hint, moves: hint.moves.slice(1) } : undefined;
    this.#hintShown = false;
    this.#search?.abort();
    this.#search = this.notice = undefined;
    this.#lookahead?.soon();
  }

  askForHint(): void {
    const show = (hint: Hint): void => {
      this.notice = undefined;
      this.#hint = hint;
      this.#hintShown = true;
      if (hint.result !== 'gave-up') this.#attempts.current.hinted = true;
    };
    if (this.#hint) return show(this.#hint);
    void this.#ask((signal) => this.#findHint(signal), show);
  }

  askForSolution(show: (moves: string) => void): void {
    void this.#ask(
      (signal) => this.#findBest(signal),
      (best) => {
        if (best.result === 'solved') show(best.moves);
        else this.notice = NOT_SOLVED[best.result];
      },
    );
  }

  close(): void {
    this.#lifetime.abort();
    this.#lookahead?.stop();
    this.#search?.abort();
  }

  /** Runs one search for the player. Whatever they do next cancels it, so no answer comes late. */
  async #ask<T>(
    search: (signal: AbortSignal) => Promise<T>,
    use: (answer: T) => void,
  ): Promise<void> {
    this.forget();
    const { signal } = (this.#search = new AbortController());
    try {
      const answer = await search(signal);
      if (signal.aborted) return;
      use(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.notice = { text: `The solver failed: ${(error as Error).message}`, tone: 'bad' };
    }
    this.#search = undefined;
    this.#onAnswer();
  }

  /** Has a hint ready before it is asked for, so that it comes in the same frame as its key. */
  async #prepareHint(): Promise<void> {
    if (this.#hint || this.#search) return;
    const { state } = this.#attempts.current.history;
    const hint = await this.#findHint(this.#lifetime.signal);
    if (state === this.#attempts.current.history.state) this.#hint ??= hint;
  }

  async #findPar(): Promise<void> {
    const { signal } = this.#lifetime;
    const best = await this.#findBest(signal).catch((): Best => ({ result: 'gave-up' }));
    if (signal.aborted) return;
    this.par = best.result === 'solved' ? best.par : best.result;
    this.#onAnswer();
  }

  #findHint(signal: AbortSignal): Promise<Hint> {
    const { game, files } = this.#puzzle;
    return this.#run({ kind: 'hint', game, files, moves: this.#attempts.moves }, signal);
  }

  #findBest(signal: AbortSignal): Promise<Best> {
    const { game, files } = this.#puzzle;
    return this.#run({ kind: 'best', game, files }, signal);
  }
}
