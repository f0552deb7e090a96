import { danger, exit } from '../board.ts';
import type { Position } from '../rules.ts';
import { guards, player, type Guard, type State } from '../state.ts';

export interface Description {
  readonly player: Position;
  readonly exit: Position;
  /** A `patrol` is the moves that the guard repeats, beginning with its next. */
  readonly guards: readonly (Guard & { readonly patrol: string })[];
  /** The cells, walls apart, that a guard hits now, and after the guards' next move. */
  readonly danger: { readonly now: readonly Position[]; readonly next: readonly Position[] };
}

/** What a planner needs to know of a state besides its board, as plain data. */
export function describe(state: State): Description {
  return {
    player: player(state),
    exit: exit(state),
    guards: guards(state).map((guard, index) => {
      const { moves } = state.level.patrols[index]!;
      const next = state.tick % (moves.length || 1);
      return { ...guard, patrol: moves.slice(next) + moves.slice(0, next) };
    }),
    danger: { now: danger(state), next: danger(state, 1) },
  };
}
