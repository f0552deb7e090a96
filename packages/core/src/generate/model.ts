/** A game as the simulated players see it. */
export interface Model<State> {
  /** One character each. */
  readonly moves: string;
  /** The state after a move, or nothing if the move is fatal. */
  after(state: State, move: string): State | undefined;
  /** Equal for states with the same future. */
  key(state: State): number;
  /** Whether the state is a win that counts. */
  isWin(state: State): boolean;
  /** A consistent heuristic for the moves left: never too many, and it falls by at most 1 a move. */
  estimate(state: State): number;
}
