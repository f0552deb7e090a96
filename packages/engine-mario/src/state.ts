import { unknownMove, type Size, type Status } from '@tileturn/core';
import { notAState } from '@tileturn/core/state';
import { hasItem, keyOfItems, NO_ITEMS, withItem, type ItemSet } from './item-set.ts';
import { IS_LEVEL, readLevel, type Level, type Position } from './level.ts';
import {
  AIR,
  attackSide,
  BLOCKED,
  CHECKPOINT,
  COIN,
  FELL,
  GOAL,
  isItem,
  landing,
  MONSTER,
  MOVES,
  type Terrain,
} from './rules.ts';

export const EVENTS = [
  'start',
  'moved',
  'blocked',
  'coin',
  'checkpoint',
  'goal',
  'hit-monster',
  'fell',
  'attacked-left',
  'attacked-right',
  'nothing-to-attack',
  'restored',
  'no-checkpoint',
] as const;

/** What the move that led to a state did. */
export type Event = (typeof EVENTS)[number];

/** What a checkpoint saves. */
export interface Snapshot extends Position {
  readonly gone: ItemSet;
  readonly score: number;
}

export interface State extends Snapshot {
  readonly level: Level;
  readonly checkpoint: Snapshot | undefined;
  readonly event: Event;
}

/** A level less the items that are gone from it. */
export const terrain: Terrain<Pick<State, 'level' | 'gone'>> = {
  width: ({ level }) => level.width,
  height: ({ level }) => level.height,
  tileAt({ level, gone }, x, y) {
    const cell = x * level.height + y;
    const tile = level.tiles[cell]!;
    return isItem(tile) && hasItem(gone, level.itemBits, level.detail[cell]!) ? AIR : tile;
  },
  stretch({ level }, x, y) {
    const cell = x * level.height + y;
    return isItem(level.tiles[cell]!) ? 1 : level.detail[cell]!;
  },
};

/** The start of a level. Throws a `LevelError` that lists what is wrong with the text. */
export function load(level: string): State {
  return startOf(readLevel(level));
}

export function startOf(level: Level): State {
  const { x, y } = level.start;
  return { level, x, y, gone: NO_ITEMS, score: 0, checkpoint: undefined, event: 'start' };
}

/** Gives back a state, and throws a `TypeError` for anything else. */
export function checkState(state: State): State {
  status(state);
  return state;
}

export function status(state: State): Status {
  // Checked in place and without `?.`, as a call or the operator slows `step` by a tenth.
  if (
    state === undefined ||
    state === null ||
    state.level === undefined ||
    state.level[IS_LEVEL] !== true
  )
    throw notAState('mario', state);
  const { event, checkpoint } = state;
  if (event === 'goal') return 'won';
  return checkpoint === undefined && isDeath(event) ? 'lost' : 'playing';
}

export function isDeath(event: Event): boolean {
  return event === 'hit-monster' || event === 'fell';
}

/** The state after one of the moves `r`, `l`, `a` and `n`. A finished state stays as it is. */
export function step(state: State, move: string): State {
  if (status(state) !== 'playing') return state;
  switch (move) {
    case 'r':
      return walk(state, state.x + 1);
    case 'l':
      return walk(state, state.x - 1);
    case 'a':
      return attack(state);
    case 'n':
      return state.checkpoint
        ? resume(state, state.checkpoint, 'restored')
        : resume(state, state, 'no-checkpoint');
    default:
      throw unknownMove(move, MOVES.join(' '));
  }
}

function walk(state: State, x: number): State {
  const y = landing(terrain, state, x, state.y);
  if (y === BLOCKED) return resume(state, state, 'blocked');
  if (y === FELL) return die(state, x, y, 'fell');

  const { level, gone, score, checkpoint } = state;
  switch (terrain.tileAt(state, x, y)) {
    case MONSTER:
      return die(state, x, y, 'hit-monster');
    case GOAL:
      return { level, x, y, gone, score, checkpoint, event: 'goal' };
    case COIN:
      return {
        level,
        x,
        y,
        gone: without(state, x, y),
        score: score + 1,
        checkpoint,
        event: 'coin',
      };
    case CHECKPOINT: {
      const saved = { x, y, gone: without(state, x, y), score };
      return { level, x, y, gone: saved.gone, score, checkpoint: saved, event: 'checkpoint' };
    }
    default:
      return { level, x, y, gone, score, checkpoint, event: 'moved' };
  }
}

function attack(state: State): State {
  const { level, x, y, score, checkpoint } = state;
  const side = attackSide(terrain, state, x, y);
  if (side === 0) return resume(state, state, 'nothing-to-attack');
  const event = side < 0 ? 'attacked-left' : 'attacked-right';
  return { level, x, y, gone: without(state, x + side, y), score, checkpoint, event };
}

function die(state: State, x: number, y: number, event: Event): State {
  return resume(state, state.checkpoint ?? { x, y, gone: state.gone, score: state.score }, event);
}

function resume(
  { level, checkpoint }: State,
  { x, y, gone, score }: Snapshot,
  event: Event,
): State {
  return { level, x, y, gone, score, checkpoint, event };
}

function without({ level, gone }: State, x: number, y: number): ItemSet {
  return withItem(gone, level.itemBits, level.detail[x * level.height + y]!);
}

/** The coins held. */
export function score(state: State): number {
  return checkState(state).score;
}

/** What the last move did. */
export function event(state: State): Event {
  return checkState(state).event;
}

/** Where the player is; `y` is -1 after falling out. */
export function player(state: State): Position {
  const { x, y } = checkState(state);
  return { x, y };
}

export function size(state: State): Size {
  const { width, height } = checkState(state).level;
  return { width, height };
}

/** Within a level, states have the same key if they differ in nothing but how they came about. */
export function key(state: State): string {
  const outcome = status(state);
  const here = keyOfSnapshot(state);
  if (outcome !== 'playing') return `${here} ${outcome}`;
  return state.checkpoint ? `${here} ${keyOfSnapshot(state.checkpoint)}` : here;
}

/** The score is left out, as it follows from the coins that are gone. */
function keyOfSnapshot({ x, y, gone }: Snapshot): string {
  return `${x},${y},${keyOfItems(gone)}`;
}

export function coins(state: State): { held: number; total: number } {
  return { held: checkState(state).score, total: state.level.coins };
}
