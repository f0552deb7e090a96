import { replay } from '@tileturn/core';
import { gameById } from '../catalogue.ts';
import type { Runner } from '../jobs/jobs.ts';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { starsFor, type Par } from '../stars.ts';
import { bestOf, type Result } from '../results.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Runs } from './runs.ts';

export interface Mark {
  readonly title: string;
  /** 0 for no win. */
  readonly stars: number;
  readonly moves: number | null;
}

/** Marks by replaying moves on a pack's own levels. No stored star or level text counts. */
export class Marker {
  /** The titles of won levels whose par the solver could not prove. */
  readonly unproved: string[] = [];
  readonly #pack: Pack;
  readonly #run: Runner;
  readonly #pars = new Map<string, Par | undefined>();

  constructor(pack: Pack, run: Runner) {
    this.#pack = pack;
    this.#run = run;
  }

  /** One mark for each level of the pack, in order. */
  async mark(runs: Runs['runs']): Promise<Mark[]> {
    const marks: Mark[] = [];
    for (const level of this.#pack.levels) {
      const lines = isPlayable(level) && runs.get(level.key);
      const best = lines ? await this.#bestWin(level, lines) : undefined;
      marks.push({
        title: level.title,
        stars: best?.stars ?? 0,
        moves: best?.moves.length ?? null,
      });
    }
    return marks;
  }

  async #bestWin(level: Puzzle, lines: Iterable<string>): Promise<Result | undefined> {
    const game = gameById(level.game);
    const start = game.load(...level.files);
    const wins: Result[] = [];
    for (const moves of lines) {
      const { state, turns } = replay(game, start, moves);
      if (game.status(state) !== 'won') continue;
      const score = game.coins?.(state).held ?? 0;
      // Moves cannot show whether a hint was taken.
      const stars = starsFor({ turns, coins: score, hinted: false }, await this.#parOf(level));
      wins.push({ stars, score, moves: moves.slice(0, turns) });
    }
    return bestOf(wins);
  }

  async #parOf({ game, files, key, title, par }: Puzzle): Promise<Par | undefined> {
    if (!par && !this.#pars.has(key)) {
      const best = await this.#run({ kind: 'best', game, files });
      this.#pars.set(key, best.result === 'solved' ? best.par : undefined);
      if (best.result !== 'solved') this.unproved.push(title);
    }
    return par ?? this.#pars.get(key);
  }
}
