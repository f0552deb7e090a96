import type { Status } from '@tileturn/core';
import { NOBODY } from './guard-index.ts';
import { readLevel, type Level } from './level.ts';
import { drawGrid, tileAt } from './map.ts';
import { EXIT, offsetOf, playerMayEnter, type Position } from './rules.ts';
import { placeOf, type Frame } from './timeline.ts';

/**
 * What the move that led to a state did. `walked-into-range` is a shot before the guards moved,
 * `caught` one after.
 */
export type Event = 'start' | 'moved' | 'bumped' | 'escaped' | 'walked-into-range' | 'caught';

export interface State extends Position {
  readonly level: Level;
  readonly frame: Frame;
  readonly event: Event;
}

/** The start of a level. Throws a `LevelError` that lists what is wrong with the texts. */
export function load(map: string, guards: string): State {
  return startOf(readLevel(map, guards));
}

export function startOf(level: Level): State {
  const { row, col } = level.start;
  return { level, row, col, frame: level.timeline.first, event: 'start' };
}

export function status({ event }: State): Status {
  if (event === 'walked-into-range' || event === 'caught') return 'lost';
  return event === 'escaped' ? 'won' : 'playing';
}

/** The state after one of the moves `U`, `D`, `L` and `R`. A finished state stays as it is. */
export function step(state: State, move: string): State {
  if (status(state) !== 'playing') return state;
  const { level, frame } = state;
  const offset = offsetOf(move);
  const bumped = isBlocked(state, state.row + offset.row, state.col + offset.col);
  const row = bumped ? state.row : state.row + offset.row;
  const col = bumped ? state.col : state.col + offset.col;
  if (guardHitting(level, frame, row, col) !== NOBODY) {
    return { level, row, col, frame, event: 'walked-into-range' };
  }

  const next = level.timeline.after(frame);
  let event: Event = bumped ? 'bumped' : 'moved';
  if (guardHitting(level, next, row, col) !== NOBODY) event = 'caught';
  else if (tileAt(level, row, col) === EXIT) event = 'escaped';
  return { level, row, col, frame: next, event };
}

function isBlocked({ level, frame, event }: State, row: number, col: number): boolean {
  // Only at the start, where nothing is checked, can a living player be next to a guard.
  return (
    !playerMayEnter(tileAt(level, row, col)) || (event === 'start' && hasGuard(frame, row, col))
  );
}

function hasGuard({ places }: Frame, row: number, col: number): boolean {
  for (let at = 0; at < places.length; at += 2)
    if (places[at] === row && places[at + 1] === col) return true;
  return false;
}

function guardHitting({ timeline }: Level, { places }: Frame, row: number, col: number): number {
  return timeline.guardIndex.guardHitting(places, row, col);
}

/** What the last move did. */
export function event(state: State): Event {
  return state.event;
}

/** In a lost game, the index in `guards` of the first guard that has the player in range. */
export function shooter(state: State): number | undefined {
  if (status(state) !== 'lost') return undefined;
  return guardHitting(state.level, state.frame, state.row, state.col);
}

export function player({ row, col }: State): Position {
  return { row, col };
}

/** Where the guards stand and how far they hit, in file order. */
export function guards({ level, frame }: State): (Position & { readonly range: number })[] {
  return level.patrols.map(({ range }, guard) => ({ ...placeOf(frame, guard), range }));
}

/** The board from the top row down, at full width. `P` hides `E`. */
export function render(state: State): string[] {
  return drawGrid(state.level, [...guards(state).map((at) => [at, 'G'] as const), [state, 'P']]);
}
