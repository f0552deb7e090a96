export type Status = 'playing' | 'won' | 'lost';

export interface Rules<State> {
  step(state: State, move: string): State;
  status(state: State): Status;
}
