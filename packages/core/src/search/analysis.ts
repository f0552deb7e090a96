import type { Point } from '../scene.ts';
import type { Search, Solution, SolveOptions } from './search.ts';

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
}

type Budget = Pick<SolveOptions, 'maxStates'>;

/** The questions of an analysis that only the game can answer. */
export interface Inspector<State = unknown, Position = unknown> {
  /** How many strings of `par` moves win, where no shorter one does. Null if the budget ends first. */
  countWins(state: State, par: number, budget: Budget): number | null;
  /** Where the enemies stand, as `player` gives a position. */
  enemies(state: State): Position[];
  /** The same state less some enemies, which are indices into `enemies`. */
  without(state: State, enemies: readonly number[]): State;
  /** The cells where the player can stand alive, as far as a quick search finds them. */
  reach(state: State): Point[];
  pointOf(state: State, position: Position): Point;
  /** Only in games with coins, and nothing for a level that has none. */
  lostCoins?(state: State, budget: Budget): Position[] | undefined;
}

type Engine<State, Position> = Pick<Search<State>, 'solve' | 'grade'> & {
  readonly inspector: Inspector<State, Position>;
};

/** An engine's `analyse`. The budget holds for each search that it makes. */
export function analyseWith<State, Position>(
  engine: Engine<State, Position>,
  state: State,
  budget: Budget = {},
): Analysis<Position> {
  const { inspector } = engine;
  const shortest = engine.solve(state, budget);
  const lostCoins = inspector.lostCoins?.(state, budget);
  const allCoins = lostCoins && engine.solve(state, { ...budget, allCoins: true });

  const keepsPar = (changed: State, before: Solution, options: SolveOptions): boolean => {
    if (before.result === 'gave-up') return false;
    const after = engine.solve(changed, { ...budget, ...options });
    return after.result === before.result && parOf(after) === parOf(before);
  };
  const idle = inspector.enemies(state).filter((_, enemy) => {
    const changed = inspector.without(state, [enemy]);
    return (
      keepsPar(changed, shortest, {}) &&
      (!allCoins || keepsPar(changed, allCoins, { allCoins: true }))
    );
  });

  const { result } = shortest;
  const noWins = result === 'unsolvable' ? 0 : null;
  const wins =
    result === 'solved' ? inspector.countWins(state, shortest.moves.length, budget) : noWins;
  return {
    result,
    par: parOf(shortest),
    ...(allCoins && { allCoins: allCoins.result, allCoinsPar: parOf(allCoins) }),
    difficulty: result === 'solved' ? engine.grade(state, shortest.moves).difficulty : null,
    shortestWins: wins && Math.min(wins, Number.MAX_VALUE),
    idle,
    ...(lostCoins && { lostCoins }),
  };
}

function parOf(solution: Solution): number | null {
  return solution.result === 'solved' ? solution.moves.length : null;
}
