import type { Env } from './environment.ts';
import type { EnvOptions } from './options.ts';

/** An engine's `./env`, as the command uses it. */
export interface EnvModule<State = unknown> {
  readonly MOVES: readonly string[];
  readonly CELLS: Readonly<Record<string, number>>;
  /** Only in games where cells can be hit. */
  readonly DANGER?: Readonly<Record<string, number>>;
  createEnv(options: EnvOptions): Env<State>;
  /** What a planner needs to know of a state besides its board, as plain data. */
  describe(state: State): object;
}
