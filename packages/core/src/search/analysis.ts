import type { Grade } from '../generate/difficulty.ts';
import type { Point } from '../scene.ts';
import type { Solution, SolveOptions } from './solution.ts';

/** What the solver can say of a level. `null` stands for a figure that is absent or not known. */
export interface Analysis<Position = unknown> {
  readonly result: Solution['result'];
  readonly par: number | null;
  /** Only where there are coins: whether one win can hold them all, and its par. */
  readonly allCoins?: Solution['result'];
  readonly allCoinsPar?: number | null;
  readonly difficulty: number | null;
  /** The move strings that win at par. Rounded past 2^53, and never above `Number.MAX_VALUE`. */
  readonly shortestWins: number | null;
  /** The enemies whose removal alone is proved to change no par. */
  readonly idle: Position[];
  /** Only where there are coins: those that are proved to be in no win. */
  readonly lostCoins?: Position[];
  /** How many enemies and coins may be missing from those lists. Left out when both are whole. */
  readonly undecided?: number;
}

/** What a test holds for, and for how many more it could not be settled. */
export interface Proved<T> {
  readonly found: T[];
  readonly undecided: number;
}

export type Budget = Pick<SolveOptions, 'maxStates'>;

/** The questions of an analysis that only the game can answer. */
export interface Inspector<State = unknown, Position = unknown> {
  /** How many strings of `par` moves win, where no shorter one does. Null if the budget ends first. */
  countWins(state: State, par: number, budget: Budget): number | null;
  /** The cells of the board, as a measure of what it costs to begin a search. */
  area(state: State): number;
  /** Where the enemies stand, as `player` gives a position. */
  enemies(state: State): Position[];
  /** The same state less some enemies, which are indices into `enemies`. */
  without(state: State, enemies: readonly number[]): State;
  /** The cells where the player can stand alive, as far as a quick search finds them. */
  reach(state: State): Point[];
  pointOf(state: State, position: Position): Point;
  /** Only in games with coins, and nothing for a level that has none. */
  lostCoins?(state: State, budget: Budget): Proved<Position> | undefined;
}

interface Engine<State, Position> {
  solve(state: State, options?: SolveOptions): Solution;
  grade(start: State, solution: string): Grade;
  readonly inspector: Inspector<State, Position>;
}

/** A series of searches ends once it has set up boards of this many cells, or given up this often. */
const MOST_CELLS = 20_000_000;
const MOST_GIVE_UPS = 3;

/**
 * Like `filter`, for a test that searches a board of `area` cells and gives `undefined` if it gives
 * up. It stops early, so that a huge or very hard level is still analysed in seconds.
 */
export function prove<T>(
  candidates: readonly T[],
  area: number,
  test: (candidate: T, index: number) => boolean | undefined,
): Proved<T> {
  const found: T[] = [];
  let tried = 0;
  let giveUps = 0;
  for (const candidate of candidates) {
    if (giveUps === MOST_GIVE_UPS || tried * area > MOST_CELLS) break;
    const holds = test(candidate, tried++);
    if (holds) found.push(candidate);
    else if (holds === undefined) giveUps++;
  }
  return { found, undecided: candidates.length - tried + giveUps };
}

/** An engine's `analyse`. The budget holds for each search that it makes. */
export function analyseWith<State, Position>(
  engine: Engine<State, Position>,
  state: State,
  budget: Budget = {},
): Analysis<Position> {
  const { inspector } = engine;
  const shortest = engine.solve(state, budget);
  const lost = inspector.lostCoins?.(state, budget);
  const allCoins = lost && engine.solve(state, { ...budget, allCoins: true });

  function keepsPar(changed: State, before: Solution, allCoins: boolean): boolean | undefined {
    if (before.result === 'gave-up') return undefined;
    const after = engine.solve(changed, { ...budget, allCoins });
    return after.result === 'gave-up' ? undefined : parOf(after) === parOf(before);
  }
  const idle = prove(inspector.enemies(state), inspector.area(state), (_, enemy) => {
    const changed = inspector.without(state, [enemy]);
    return keepsPar(changed, shortest, false) && (!allCoins || keepsPar(changed, allCoins, true));
  });

  const { result } = shortest;
  const noWins = result === 'unsolvable' ? 0 : null;
  const wins =
    result === 'solved' ? inspector.countWins(state, shortest.moves.length, budget) : noWins;
  const undecided = idle.undecided + (lost?.undecided ?? 0);
  return {
    result,
    par: parOf(shortest),
    ...(allCoins && { allCoins: allCoins.result, allCoinsPar: parOf(allCoins) }),
    difficulty: result === 'solved' ? engine.grade(state, shortest.moves).difficulty : null,
    shortestWins: wins && Math.min(wins, Number.MAX_VALUE),
    idle: idle.found,
    ...(lost && { lostCoins: lost.found }),
    ...(undecided > 0 && { undecided }),
  };
}

function parOf(solution: Solution): number | null {
  return solution.result === 'solved' ? solution.moves.length : null;
}
