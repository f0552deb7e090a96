import type { Files, Game, Point } from '@tileturn/core';
import type { Assessment } from '../analysis/jobs.ts';
import type { Runner } from '../jobs/jobs.ts';
import type { Par } from '../play/stars.ts';

export type Verdict =
  | { readonly result: 'invalid' | 'checking' | 'unsolvable' | 'gave-up' }
  | { readonly result: 'failed'; readonly reason: string }
  | {
      readonly result: 'solved';
      readonly par: Par;
      /** A run that earns three stars, and the cells where it stands, from the start on. */
      readonly moves: string;
      readonly path: readonly Point[];
      /** These take many more searches, and so come later. */
      readonly measures?: Pick<Assessment, 'grade' | 'lostCoins'>;
    };

/** Cancelling a search costs a new worker, so none starts between the steps of a quick stroke. */
const QUIET_MILLISECONDS = 60;

/** Keeps the solver's verdict on the latest files, and never on earlier ones. */
export class LevelChecker {
  readonly #game: Game;
  readonly #run: Runner;
  readonly #onAnswer: () => void;
  #verdict: Verdict = { result: 'invalid' };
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
    this.#verdict = { result: files ? 'checking' : 'invalid' };
    if (files) this.#timer = setTimeout(() => void this.#ask(files), QUIET_MILLISECONDS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#search?.abort();
  }

  async #ask(files: Files): Promise<void> {
    const { signal } = (this.#search = new AbortController());
    const level = { game: this.#game.id, files };
    const announce = (verdict: Verdict): void => {
      if (signal.aborted) return;
      this.#verdict = verdict;
      this.#onAnswer();
    };
    try {
      const best = await this.#run({ kind: 'best', ...level }, signal);
      if (best.result !== 'solved') return announce(best);
      const solved = { ...best, path: pathOf(this.#game, files, best.moves) };
      announce(solved);
      announce({ ...solved, measures: await this.#run({ kind: 'assess', ...level }, signal) });
    } catch (error) {
      announce({ result: 'failed', reason: (error as Error).message });
    }
  }
}

function pathOf(game: Game, files: Files, moves: string): Point[] {
  let state = game.load(...files);
  const path = [game.scene(state).focus];
  for (const move of moves) path.push(game.scene((state = game.step(state, move))).focus);
  return path;
}
