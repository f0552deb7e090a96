import type { Size, Status } from '@tileturn/core';
import { notAState } from '@tileturn/core/state';
import { IS_LEVEL, readLevel, type Level } from './level.ts';
import { drawGrid, tileAt } from './map.ts';
import { FLOOR, GUARD, offsetOf, outcomeOn, playerMayEnter, type Position } from './rules.ts';
import { NOBODY } from './timeline/timeline.ts';

export const EVENTS = [
  'start',
  'moved',
  'bumped',
  'escaped',
  'walked-into-range',
  'caught',
] as const;

/**
 * What the move that led to a state did. `walked-into-range` is a shot before the guards moved,
 * `caught` one after.
 */
export type Event = (typeof EVENTS)[number];

export interface State extends Position {
  readonly level: Level;
  /** The moment of the level's timeline. */
  readonly tick: number;
  readonly event: Event;
}

/** The start of a level. Throws a `LevelError` that lists what is wrong with the texts. */
export function load(map: string, guards: string): State {
  return startOf(readLevel(map, guards));
}

export function startOf(level: Level): State {
  const { row, col } = level.start;
  return { level, row, col, tick: 0, event: 'start' };
}

/** Gives back a state, and throws a `TypeError` for anything else. */
export function checkState(state: State): State {
  status(state);
  return state;
}

/** Within a level, equal keys have the same future, and a position that recurs has the same key. */
export function key(state: State): string {
  const outcome = status(state);
  const here = `${state.row},${state.col},${state.tick}`;
  return outcome === 'playing' ? here : `${here} ${outcome}`;
}

export function status(state: State): Status {
  // Checked in place and without `?.`, as a call or the operator slows `step` by a tenth.
  if (
    state === undefined ||
    state === null ||
    state.level === undefined ||
    state.level[IS_LEVEL] !== true
  )
    throw notAState('prison', state);
  const { event } = state;
  if (event === 'walked-into-range' || event === 'caught') return 'lost';
  return event === 'escaped' ? 'won' : 'playing';
}

/** The state after one of the moves `U`, `D`, `L` and `R`. A finished state stays as it is. */
export function step(state: State, move: string): State {
  if (status(state) !== 'playing') return state;
  const { level, tick } = state;
  const { timeline } = level;
  const offset = offsetOf(move);
  const tile = tileAhead(state, state.row + offset.row, state.col + offset.col);
  const bumped = !playerMayEnter(tile);
  const row = bumped ? state.row : state.row + offset.row;
  const col = bumped ? state.col : state.col + offset.col;
  let event: Event = bumped ? 'bumped' : 'moved';
  const outcome = outcomeOn(bumped ? FLOOR : tile, timeline.isSafe(tick, row, col));
  if (outcome === 'lost') {
    if (timeline.guardHitting(tick, row, col) !== NOBODY) {
      return { level, row, col, tick, event: 'walked-into-range' };
    }
    event = 'caught';
  } else if (outcome === 'won') event = 'escaped';
  return { level, row, col, tick: timeline.after(tick), event };
}

function tileAhead({ level, event }: State, row: number, col: number): number {
  // Only at the start, where nothing is checked, can a living player be next to a guard.
  return event === 'start' && isPost(level, row, col) ? GUARD : tileAt(level, row, col);
}

function isPost({ timeline, patrols }: Level, row: number, col: number): boolean {
  return (
    timeline.guardHitting(0, row, col) !== NOBODY &&
    patrols.some((post) => post.row === row && post.col === col)
  );
}

/** What the last move did. */
export function event(state: State): Event {
  return checkState(state).event;
}

/** In a lost game, the index in `guards` of the first guard that has the player in range. */
export function shooter(state: State): number | undefined {
  if (status(state) !== 'lost') return undefined;
  return state.level.timeline.guardHitting(state.tick, state.row, state.col);
}

export function player(state: State): Position {
  const { row, col } = checkState(state);
  return { row, col };
}

export function size(state: State): Size {
  const { width, height } = checkState(state).level;
  return { width, height };
}

export interface Guard extends Position {
  readonly range: number;
}

/** Where the guards stand and how far they hit, in file order. */
export function guards(state: State): Guard[] {
  return guardsAt(checkState(state).level, state.tick);
}

export function guardsAt({ patrols, timeline }: Level, tick: number): Guard[] {
  return patrols.map(({ range }, guard) => {
    const { row, col } = timeline.positionOf(tick, guard);
    return { row, col, range };
  });
}

/** The board from the top row down, at full width. `P` hides `E`. */
export function render(state: State): string[] {
  const marks = guards(state).map((at) => [at, 'G'] as const);
  return drawGrid(state.level, [...marks, [state, 'P']]);
}
