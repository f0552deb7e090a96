import type { History } from '@tileturn/core';

const MILLISECONDS_A_MOVE = 280;

/** Moves being shown to the player, apart from their own game. */
export class Playback {
  readonly history: History<unknown>;
  /** Whose moves they are, as a sentence. */
  readonly caption: string;
  readonly #onAdvance: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(history: History<unknown>, caption: string, onAdvance: () => void) {
    this.history = history;
    this.caption = caption;
    this.#onAdvance = onAdvance;
    this.toggle();
  }

  get paused(): boolean {
    return this.#timer === undefined;
  }

  /** Pauses or goes on. At the end, starts over. */
  toggle(): void {
    if (!this.paused) return this.pause();
    const { history } = this;
    if (history.turn === history.length) history.seek(0);
    this.#timer = setInterval(() => {
      history.seek(history.turn + 1);
      if (history.turn === history.length) this.pause();
      this.#onAdvance();
    }, MILLISECONDS_A_MOVE);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
