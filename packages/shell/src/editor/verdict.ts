import type { Files, Game, SearchProgress } from '@tileturn/core';
import type { Best, Explanation } from '../analysis/index.ts';
import type { Runner } from '../jobs/jobs.ts';
import { isLarge, PAUSE_MILLISECONDS } from './large.ts';

/** What the solver says of a draft. */
export interface Verdict {
  /** `stopped` is by the user, before there was an answer. */
  readonly result: Best['result'] | 'invalid' | 'checking' | 'stopped' | 'failed';
  /** The solver is still at work, on the answer or on the analysis that follows it. */
  readonly busy: boolean;
  /** The share of its budget that a long search has used. */
  readonly progress?: number;
  readonly explanation?: Explanation;
  readonly failure?: string;
}

/** Cancelling a search costs a new worker, so none starts between the steps of a quick stroke. */
const QUIET_MILLISECONDS = 60;

/** Keeps the verdict on the latest files, and never on earlier ones. */
export class LevelChecker {
  readonly #game: Game;
  readonly #run: Runner;
  readonly #onAnswer: () => void;
  #verdict: Verdict = { result: 'invalid', busy: false };
  #search: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, run: Runner, onAnswer: () => void) {
    this.#game = game;
    this.#run = run;
    this.#onAnswer = onAnswer;
  }

  get verdict(): Verdict {
    return this.#verdict;
  }

  /** Takes nothing for files that do not load. */
  consider(files: Files | undefined): void {
    this.stop();
    this.#verdict = { result: files ? 'checking' : 'invalid', busy: files !== undefined };
    if (!files) return;
    const wait = isLarge(files) ? PAUSE_MILLISECONDS : QUIET_MILLISECONDS;
    this.#timer = setTimeout(() => void this.#ask(files), wait);
  }

  /** What has been found so far stays. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#search?.abort();
    if (this.#verdict.busy) this.#verdict = this.#endedEarly('stopped');
  }

  #endedEarly(otherwise: Verdict['result']): Verdict {
    const { explanation } = this.#verdict;
    return { result: explanation?.best.result ?? otherwise, busy: false, explanation };
  }

  async #ask(files: Files): Promise<void> {
    const { signal } = (this.#search = new AbortController());
    const announce = (verdict: Verdict): void => {
      if (signal.aborted) return;
      this.#verdict = verdict;
      this.#onAnswer();
    };
    const onReport = (report: Explanation | SearchProgress): void =>
      announce(
        'best' in report
          ? { result: report.best.result, busy: true, explanation: report }
          : { ...this.#verdict, progress: report.states / report.maxStates },
      );
    try {
      const job = { kind: 'explain', game: this.#game.id, files } as const;
      const explanation = await this.#run(job, signal, onReport);
      announce({ result: explanation.best.result, busy: false, explanation });
    } catch (error) {
      announce({ ...this.#endedEarly('failed'), failure: (error as Error).message });
    }
  }
}
