import type { Model } from './model.ts';

const NOWHERE = -1;

/** A move of a shortest win. */
export interface Turn<State> {
  readonly from: State;
  readonly move: string;
  readonly to: State;
}

/**
 * A breadth-first search that keeps its graph. It leaves out states whose moves plus estimate are
 * over `maxMoves`, and stops at the depth of the first win. States are numbered from 0 as found.
 */
export class Survey<State> {
  readonly model: Model<State>;
  readonly start: State;
  readonly states: State[];
  readonly maxMoves: number;
  /** The length of a shortest win, if one was found. */
  readonly par: number | undefined;
  /** The length up to which every line was followed. */
  readonly depth: number;
  /** Whether `maxStates` ran out. */
  readonly gaveUp: boolean;
  /** For each state, the moves that it takes to get there, plus its estimate. */
  readonly #bounds: number[];
  /** For each expanded state and move, the state that it leads to, if that is in the next layer. */
  readonly #next: number[] = [];

  constructor(model: Model<State>, start: State, maxMoves: number, maxStates: number) {
    const { moves } = model;
    const states = [start];
    const bounds = [model.estimate(start)];
    const numbers = new Map([[model.key(start), 0]]);
    let depth = 0;
    let won = model.isWin(start);
    let from = 0;
    for (; !won && from < states.length && states.length < maxStates; depth++) {
      for (const layerEnd = states.length; from < layerEnd; from++) {
        for (let move = 0; move < moves.length; move++) {
          const state = model.after(states[from]!, moves[move]!);
          let to = NOWHERE;
          if (state !== undefined) {
            const key = model.key(state);
            to = numbers.get(key) ?? NOWHERE;
            const length = to === NOWHERE ? depth + 1 + model.estimate(state) : 0;
            if (to === NOWHERE && length <= maxMoves) {
              to = states.push(state) - 1;
              numbers.set(key, to);
              bounds.push(length);
              won ||= model.isWin(state);
            }
          }
          this.#next.push(to >= layerEnd ? to : NOWHERE);
        }
      }
    }
    this.model = model;
    this.start = start;
    this.states = states;
    this.maxMoves = maxMoves;
    this.par = won ? depth : undefined;
    this.depth = depth;
    this.gaveUp = !won && from < states.length;
    this.#bounds = bounds;
  }

  /**
   * For each state, how many more moves can be made before moves plus estimate are over `length`.
   * Infinity if it leads to a win or to where the survey gave up, and -1 if it is over already.
   */
  movesOnCourse(length: number): Float64Array {
    return this.#backward(
      (state) => (this.gaveUp || this.model.isWin(state) ? Infinity : 0),
      (from, values) => {
        let longest = 0;
        for (let move = 0; move < this.model.moves.length; move++) {
          const to = this.#after(from, move);
          if (to !== NOWHERE) longest = Math.max(longest, values[to]! + 1);
        }
        return longest;
      },
      (number) => this.#bounds[number]! > length,
    );
  }

  /** Over all shortest wins, the fewest turns for which `counts` is true. */
  fewest(counts: (turn: Turn<State>) => boolean): number {
    return this.#fewestFrom(counts)[0]!;
  }

  /**
   * The shortest win that always takes the most promising move, and of equals the first.
   * Empty if none was found.
   */
  firstWin(): Turn<State>[] {
    const left = this.#fewestFrom(() => false);
    const turns: Turn<State>[] = [];
    for (let from = 0; turns.length < (this.par ?? 0);) {
      let best = 0;
      let bestBound = Infinity;
      for (let move = 0; move < this.model.moves.length; move++) {
        const to = this.#after(from, move);
        if (left[to] !== 0 || this.#bounds[to]! >= bestBound) continue;
        best = move;
        bestBound = this.#bounds[to]!;
      }
      turns.push(this.#turn(from, best));
      from = this.#after(from, best);
    }
    return turns;
  }

  #fewestFrom(counts: (turn: Turn<State>) => boolean): Float64Array {
    return this.#backward(
      (state) => (this.model.isWin(state) ? 0 : Infinity),
      (from, values) => {
        let fewest = Infinity;
        for (let move = 0; move < this.model.moves.length; move++) {
          const to = this.#after(from, move);
          if (to === NOWHERE || values[to]! >= fewest) continue;
          fewest = Math.min(fewest, values[to]! + Number(counts(this.#turn(from, move))));
        }
        return fewest;
      },
    );
  }

  /** Dynamic programming, last layer first: each earlier state's value comes from its successors'. */
  #backward(
    ofLast: (state: State) => number,
    ofEarlier: (number: number, values: Float64Array) => number,
    isLeftOut?: (number: number) => boolean,
  ): Float64Array {
    const values = new Float64Array(this.states.length);
    const lastLayer = this.#next.length / this.model.moves.length;
    for (let number = values.length - 1; number >= 0; number--) {
      if (isLeftOut?.(number)) values[number] = -1;
      else if (number >= lastLayer) values[number] = ofLast(this.states[number]!);
      else values[number] = ofEarlier(number, values);
    }
    return values;
  }

  #after(from: number, move: number): number {
    return this.#next[from * this.model.moves.length + move]!;
  }

  #turn(from: number, move: number): Turn<State> {
    const to = this.states[this.#after(from, move)]!;
    return { from: this.states[from]!, move: this.model.moves[move]!, to };
  }
}
