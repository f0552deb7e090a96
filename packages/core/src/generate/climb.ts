import type { Random } from '../random.ts';
import { Critic, type Candidate, type Target } from './critic.ts';
import type { Designer, Playable } from './designer.ts';

/** The search restarts from a new sketch after so many changes in a row that were no improvement. */
const PATIENCE = 600;
/** A change that leaves the old win working seldom helps, so only this share of those is judged. */
const SAME_WIN = 0.15;
/** The most moves that one change may add to par. It cuts short the search of hopeless designs. */
const LONGER = 10;
/** The penalty for each part of a design, in grades. It keeps levels simple. */
const PART = 0.02;

/**
 * Hill climbing with random restarts, until a design meets the target. If the target's budget of
 * states runs out first, it gives the nearest design that it saw.
 */
export function hillClimb<Design, State>(
  designer: Designer<Design, State>,
  target: Target<State>,
  random: Random,
): Candidate<Design, State> {
  type Found = Candidate<Design, State>;
  const critic = new Critic(designer, target);
  const cost = ({ miss, design }: Found): number => miss + PART * designer.size(design);

  function bestSketch(): Found | undefined {
    let best: Found | undefined;
    for (let count = 0; count < designer.sketches; count++) {
      const found = critic.judge(critic.build(designer.sketch()), best?.miss);
      best = found ?? best;
    }
    return critic.withoutIdlePieces(best);
  }

  /** Tries one random change, and gives the result unless it is worse. */
  function tryChange(current: Found): Found | undefined {
    const built = critic.build(designer.vary(current.design));
    if (!built) return undefined;
    const keepsWin = isWonBy(built, current.win);
    if (keepsWin && !random.chance(SAME_WIN)) return undefined;
    const grown = designer.size(built.design) - designer.size(current.design);
    const maxPar = current.win.length + (keepsWin ? 0 : LONGER);
    let next = critic.judge(built, Math.max(0, current.miss - PART * grown), maxPar);
    // Most changes leave `miss` as it was, and those skip the costly check for idle pieces.
    if (next?.miss !== current.miss) next = critic.withoutIdlePieces(next);
    return next && (next.miss === 0 || cost(next) <= cost(current)) ? next : undefined;
  }

  let nearest: Found | undefined;
  while (!nearest || !critic.isSpent) {
    let current = bestSketch();
    for (let stale = 0; current && stale < PATIENCE; stale++) {
      if (current.miss === 0) return critic.trimmed(current);
      if (!nearest || current.miss < nearest.miss) nearest = current;
      if (critic.isSpent) break;
      const next = tryChange(current) ?? current;
      if (cost(next) < cost(current)) stale = 0;
      current = next;
    }
  }
  return nearest;
}

function isWonBy<State>({ model, start }: Playable<State>, moves: string): boolean {
  let state: State | undefined = start;
  for (const move of moves) state &&= model.after(state, move);
  return state !== undefined && model.isWin(state);
}
