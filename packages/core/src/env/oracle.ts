// The exact distance to a win from any position, and the moves that keep to a shortest one.
//
// A small level is worked out whole, once, and after that an answer is a look-up. For a level that is
// too large, or once the memory is used up, the solver is asked about each move instead.

import type { EnvEngine } from './engine.ts';
import { ENDED, NO_WIN, positionsFrom, type Positions } from './positions.ts';

export interface Answer {
  readonly movesToWin: number;
  /** Bit `i` is set if action `i` begins a shortest win. */
  readonly bestActions: number;
}

/** What the oracle is told of the games. */
export interface Games<State> {
  startOf(level: number): State;
  state(game: number): State;
}

/** A game when it was last asked about. */
interface Asked {
  readonly level: number;
  readonly step: number;
  readonly turns: number;
  readonly position: number;
}

const NOT_KNOWN = -2;

/** A level with more positions is not worked out whole. */
const MOST_POSITIONS = 30_000;
/** About what a position costs, most of it for its key. */
const POSITION_BYTES = 96;

export class Oracle<State> {
  readonly #engine: EnvEngine<State>;
  readonly #games: Games<State>;
  readonly #maxStates: number | undefined;
  /** By level; undefined for one that was too large. They are kept for good. */
  readonly #positions = new Map<number, Positions | undefined>();
  #roomForPositions: number;
  readonly #asked: (Asked | undefined)[] = [];
  /** The solver's distances, by level and key. They are all forgotten when there are too many. */
  readonly #solved = new Map<string, number>();
  readonly #mostSolved: number;

  constructor(engine: EnvEngine<State>, games: Games<State>, bytes: number, maxStates?: number) {
    this.#engine = engine;
    this.#games = games;
    this.#maxStates = maxStates;
    this.#roomForPositions = (0.75 * bytes) / POSITION_BYTES;
    this.#mostSolved = (0.25 * bytes) / POSITION_BYTES;
  }

  /** After `step` steps of the environment, the game has had `turns`, the last with `action`. */
  ask(game: number, level: number, step: number, turns: number, action: number): Answer {
    const positions = this.#positionsOf(level);
    if (!positions) return this.#askSolver(level, this.#games.state(game));

    // Finding a position by its key is slow, so the game is followed from step to step if it can be.
    const asked = this.#asked[game];
    let position: number;
    if (turns === 0) position = 0;
    else if (asked?.step === step - 1 && asked.level === level && asked.turns === turns - 1)
      position = positions.after[asked.position * this.#engine.moves.length + action]!;
    else position = positions.byKey.get(this.#engine.key(this.#games.state(game))) ?? ENDED;
    if (position === ENDED) return this.#askSolver(level, this.#games.state(game));

    this.#asked[game] = { level, step, turns, position };
    return {
      movesToWin: positions.movesToWin[position]!,
      bestActions: positions.bestActions[position]!,
    };
  }

  #positionsOf(level: number): Positions | undefined {
    if (this.#roomForPositions < MOST_POSITIONS || this.#positions.has(level))
      return this.#positions.get(level);
    const positions = positionsFrom(this.#engine, this.#games.startOf(level), MOST_POSITIONS);
    this.#positions.set(level, positions);
    // A level that is too large uses up the budget too, or every level of a set of them would be tried.
    this.#roomForPositions -= positions?.byKey.size ?? MOST_POSITIONS;
    return positions;
  }

  #askSolver(level: number, state: State): Answer {
    const { moves, step } = this.#engine;
    const movesToWin = this.#distanceFrom(level, state);
    if (movesToWin <= 0) return { movesToWin, bestActions: 0 };
    let bestActions = 0;
    for (const [action, move] of moves.entries()) {
      const after = this.#distanceFrom(level, step(state, move));
      if (after === NOT_KNOWN) return { movesToWin: NOT_KNOWN, bestActions: 0 };
      if (after === movesToWin - 1) bestActions |= 1 << action;
    }
    return { movesToWin, bestActions };
  }

  #distanceFrom(level: number, state: State): number {
    const engine = this.#engine;
    const solved = this.#solved;
    const status = engine.status(state);
    if (status !== 'playing') return status === 'won' ? 0 : NO_WIN;
    const name = `${level} ${engine.key(state)}`;
    let distance = solved.get(name);
    if (distance !== undefined) return distance;
    const solution = engine.solve(state, { maxStates: this.#maxStates });
    if (solution.result === 'solved') distance = solution.moves.length;
    else distance = solution.result === 'unsolvable' ? NO_WIN : NOT_KNOWN;
    if (solved.size >= this.#mostSolved) solved.clear();
    solved.set(name, distance);
    return distance;
  }
}
