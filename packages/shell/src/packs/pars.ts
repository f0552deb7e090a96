import type { Runner } from '../jobs/jobs.ts';
import { Observable } from '../observable.ts';
import type { ParStatus } from '../play/stars.ts';
import type { Puzzle } from '../puzzle.ts';
import { isPlayable, type Pack } from './pack.ts';

/** A long list is drawn again no more often than this. */
const NOTIFY_MILLISECONDS = 100;

/** Pars are proved here, and never taken from a pack's file. By level key, for the app's lifetime. */
const proved = new Map<string, ParStatus>();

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
    return level.par ?? proved.get(level.key);
  }

  close(): void {
    this.#stop.abort();
    clearTimeout(this.#timer);
  }

  async #search(levels: readonly Puzzle[], run: Runner): Promise<void> {
    const { signal } = this.#stop;
    let remaining = levels.length;
    for (const { game, files, key } of levels) {
      const best = await run({ kind: 'best', game, files }, signal).catch(() => undefined);
      if (signal.aborted) return;
      proved.set(key, best?.result === 'solved' ? best.par : (best?.result ?? 'gave-up'));
      remaining--;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.remaining = remaining;
        this.notify();
      }, NOTIFY_MILLISECONDS);
    }
  }
}
