/** Long enough for a frame to be drawn first, and for a held key to need no searches. */
const PAUSE = 50;

/** Runs some work whenever the player pauses, but never twice at once. */
export class Prefetch {
  readonly #work: () => Promise<void>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #busy = false;

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  soon(): void {
    this.stop();
    this.#timer = setTimeout(async () => {
      if (this.#busy) return this.soon();
      this.#busy = true;
      // Nobody has asked yet. If they do, the same failure is met again and shown.
      await this.#work().catch(() => {});
      this.#busy = false;
    }, PAUSE);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
