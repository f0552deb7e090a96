import type { Viewpoint } from '@tileturn/core/env';
import { MOVES, offsetOf } from '../rules.ts';
import { step, type State } from '../state.ts';
import { PLAYER_MAY_ENTER } from './cells.ts';

/** One more index after those of `MOVES`: standing still. */
export const STAY = MOVES.length;

/** What each move adds to a column, and to a row. */
export const ACROSS: readonly number[] = [...MOVES.map((move) => offsetOf(move).col), 0];
export const DOWN: readonly number[] = [...MOVES.map((move) => offsetOf(move).row), 0];

/** The player's half of a game: a position on a board of cell codes. */
export class Prisoner implements Viewpoint {
  origin = 0;
  pitch = 0;
  cell = 0;
  /** What the last move added to `cell`: 0 for a bump. */
  lastStep = 0;

  enter(origin: number, pitch: number, x: number, y: number): void {
    this.origin = origin;
    this.pitch = pitch;
    this.cell = origin + y * pitch + x;
  }

  /** Takes a step unless it is blocked, and gives the code of the cell where it ends. */
  move(codes: Uint8Array, action: number): number {
    const ahead = DOWN[action]! * this.pitch + ACROSS[action]!;
    this.lastStep = ahead & PLAYER_MAY_ENTER[codes[this.cell + ahead]!]!;
    return codes[(this.cell += this.lastStep)]!;
  }

  rowOf(cell: number): number {
    return ((cell - this.origin) / this.pitch) | 0;
  }

  colOf(cell: number): number {
    return cell - this.origin - this.rowOf(cell) * this.pitch;
  }

  /** The last turn is played again by `step`, which says what happened in it. */
  state({ level }: State, turns: number, action: number): State {
    const from = this.cell - this.lastStep;
    const before: State = {
      level,
      row: this.rowOf(from),
      col: this.colOf(from),
      tick: level.timeline.later(0, turns - 1),
      event: turns === 1 ? 'start' : 'moved',
    };
    return step(before, MOVES[action]!);
  }
}
