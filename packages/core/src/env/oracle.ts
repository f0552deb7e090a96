// The exact distance to a win from any position, and the moves that keep to a shortest one.
//
// A small level is worked out whole, once: every position that play can reach is listed, and a
// breadth-first search runs back from the wins. After that an answer is one look-up. For a level
// that is too large, or once the memory is used up, the solver is asked about each move instead.

import type { EnvEngine } from './engine.ts';

export interface Answer {
  readonly movesToWin: number;
  /** Bit `i` is set if move `i` begins a shortest win. */
  readonly bestActions: number;
}

const NO_WIN = -1;
const NOT_KNOWN = -2;

/** A level with more positions is not worked out whole. Listing so many takes about 50 ms. */
const MOST_POSITIONS = 30_000;
/** About what a position costs in a `Map`, with its key. */
const POSITION_BYTES = 96;

/** A level that is worked out whole. */
interface Table {
  /** Each position's index into the arrays, by its key. */
  readonly indices: ReadonlyMap<string, number>;
  readonly movesToWin: Int32Array;
  readonly bestActions: Uint8Array;
}

export class Oracle<State> {
  readonly #engine: EnvEngine<State>;
  readonly #maxStates: number | undefined;
  /** By level; undefined for one that was too large. Tables are kept for good. */
  readonly #tables = new Map<number, Table | undefined>();
  #roomInTables: number;
  /** The solver's distances, by level and key. They are all forgotten when there are too many. */
  readonly #solved = new Map<string, number>();
  readonly #mostSolved: number;

  constructor(engine: EnvEngine<State>, bytes: number, maxStates: number | undefined) {
    this.#engine = engine;
    this.#maxStates = maxStates;
    this.#roomInTables = this.#mostSolved = bytes / POSITION_BYTES / 2;
  }

  /** `start` is that of the level, and `state` one that play has reached from it. */
  ask(level: number, start: State, state: State): Answer {
    const status = this.#engine.status(state);
    if (status !== 'playing') return { movesToWin: status === 'won' ? 0 : NO_WIN, bestActions: 0 };
    const table = this.#tableOf(level, start);
    if (!table) return this.#askSolver(level, state);
    const index = table.indices.get(this.#engine.key(state))!;
    return { movesToWin: table.movesToWin[index]!, bestActions: table.bestActions[index]! };
  }

  #tableOf(level: number, start: State): Table | undefined {
    if (this.#roomInTables < MOST_POSITIONS || this.#tables.has(level))
      return this.#tables.get(level);
    const table = tabulate(this.#engine, start);
    this.#tables.set(level, table);
    // A failure counts too, or a set of large levels would cost 50 ms for each.
    this.#roomInTables -= table?.indices.size ?? MOST_POSITIONS;
    return table;
  }

  #askSolver(level: number, state: State): Answer {
    const { moves, step } = this.#engine;
    const movesToWin = this.#distanceFrom(level, state);
    if (movesToWin < 0) return { movesToWin, bestActions: 0 };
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

/** Undefined if the level has too many positions. */
function tabulate<State>(engine: EnvEngine<State>, start: State): Table | undefined {
  const { moves, step, status, key } = engine;
  const states = [start];
  const indices = new Map([[key(start), 0]]);
  // A way into a position is `index * moves.length + action`, of the position before.
  const waysInto: number[][] = [[]];
  const winningWays: number[] = [];
  for (let way = 0; way < states.length * moves.length; way++) {
    const after = step(states[Math.floor(way / moves.length)]!, moves[way % moves.length]!);
    if (status(after) === 'won') winningWays.push(way);
    if (status(after) !== 'playing') continue;
    const name = key(after);
    const index = indices.get(name);
    if (index !== undefined) waysInto[index]!.push(way);
    else if (states.length === MOST_POSITIONS) return undefined;
    else {
      indices.set(name, states.push(after) - 1);
      waysInto.push([way]);
    }
  }

  const movesToWin = new Int32Array(states.length).fill(NO_WIN);
  const bestActions = new Uint8Array(states.length);
  for (let ways = winningWays, distance = 1; ways.length > 0; distance++) {
    const earlierWays: number[] = [];
    for (const way of ways) {
      const index = Math.floor(way / moves.length);
      if (movesToWin[index] === NO_WIN) {
        movesToWin[index] = distance;
        for (const earlier of waysInto[index]!) earlierWays.push(earlier);
      }
      if (movesToWin[index] === distance) bestActions[index]! |= 1 << (way % moves.length);
    }
    ways = earlierWays;
  }
  return { indices, movesToWin, bestActions };
}
