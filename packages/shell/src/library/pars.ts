import type { Runner } from '../jobs/jobs.ts';
import { Observable } from '../observable.ts';
import type { ParStatus } from '../stars.ts';
import type { Puzzle } from '../puzzle.ts';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { provedPars, provePar } from './proved-pars.ts';

/** A long list is drawn again no more often than this. */
const NOTIFY_MILLISECONDS = 100;
/** A search that broke, as on a bad connection, is tried again after the others and this long. */
const RETRY_MILLISECONDS = 1000;

/** Finds the pars of a pack's levels one after another, behind the screen that shows them. */
export class Pars extends Observable {
  /** How many levels are still to be searched. It changes with every notification. */
  remaining: number;
  readonly #stop = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pack: Pack, run: Runner) {
    super();
    const open = pack.levels.filter(isPlayable).filter((level) => !this.of(level));
    this.remaining = open.length;
    void this.#search(open, run);
  }

  /** Nothing while it is still to come. */
  of(level: Pick<Puzzle, 'key' | 'par'>): ParStatus {
    return level.par ?? provedPars.get(level.key);
  }

  close(): void {
    this.#stop.abort();
    clearTimeout(this.#timer);
  }

  async #search(queue: Puzzle[], run: Runner): Promise<void> {
    const { signal } = this.#stop;
    let remaining = queue.length;
    for (const level of queue) {
      const par = await provePar(level, run, signal).catch(() => undefined);
      if (signal.aborted) return;
      if (!par) {
        queue.push(level);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
        continue;
      }
      remaining--;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.remaining = remaining;
        this.notify();
      }, NOTIFY_MILLISECONDS);
    }
  }
}
