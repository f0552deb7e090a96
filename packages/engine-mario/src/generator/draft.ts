import { solve } from '../solver/solve.ts';
import { load, step, terrain, type State } from '../state.ts';
import { heightOf, write, type Grid } from './grid.ts';

/** A level and its shortest win. */
export interface Draft {
  readonly grid: Grid;
  readonly start: State;
  readonly solution: string;
  /** The state after each move of the win. */
  readonly route: readonly State[];
  /** The win without its distances: each change of move, or of what the player stands on. */
  readonly idea: string;
}

/** With a row of sky, a level fits a terminal of 80 by 24. */
const MOST = { columns: 38, rows: 13 };
const MOST_MONSTERS = 7;

/** Gives nothing unless the level is small and uncrowded, and one run can take every coin and win. */
export function prove(grid: Grid): Draft | undefined {
  if (grid.length > MOST.columns || heightOf(grid) > MOST.rows) return undefined;
  const text = write(grid);
  if (text.split('@').length - 1 > MOST_MONSTERS) return undefined;
  const start = load(text);
  const best = solve(start);
  if (best.result !== 'solved') return undefined;
  if (start.level.coins > 0 && solve(start, { allCoins: true }).result !== 'solved') {
    return undefined;
  }

  let state = start;
  const route = [...best.moves].map((move) => (state = step(state, move)));
  const beats = [start, ...route].map(
    (at, turn) => best.moves.charAt(turn - 1) + terrain.tileAt(at, at.x, at.y - 1),
  );
  const idea = beats.filter((beat, turn) => beat !== beats[turn - 1]).join('');
  return { grid, start, solution: best.moves, route, idea };
}

/** The draft with other tiles, if it is still the same puzzle. */
export function revise(draft: Draft, grid: Grid): Draft | undefined {
  const revised = prove(grid);
  return revised?.idea === draft.idea ? revised : undefined;
}
