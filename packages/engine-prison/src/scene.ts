import {
  cellsInView,
  HIT_NEXT,
  HIT_NOW,
  inView,
  type Direction,
  type MoveEvent,
  type Picture,
  type Piece,
  type Point,
  type Route,
  type Scene,
  type Sprite,
  type View,
} from '@tileturn/core';
import type { Level } from './level.ts';
import { tileAt } from './map.ts';
import { EXIT, reachAcross, WALL, type Position } from './rules.ts';
import { shooter, type State } from './state.ts';
import { placeOf, type Frame } from './timeline.ts';

export const PIECES = {
  floor: { id: 'floor', name: 'floor', role: 'open', character: ' ' },
  wall: { id: 'wall', name: 'wall', role: 'solid', character: '#' },
  prisoner: { id: 'prisoner', name: 'you', role: 'player', character: 'P' },
  guard: { id: 'guard', name: 'guard', role: 'enemy', character: 'G' },
  exit: { id: 'exit', name: 'exit', role: 'goal', character: 'E' },
} as const satisfies Record<string, Piece>;

export const DIRECTIONS: Readonly<Record<string, Direction>> = {
  U: 'up',
  D: 'down',
  L: 'left',
  R: 'right',
};

/** Routes show one round of each patrol, but no more than a player could follow. */
const LONGEST_ROUTE = 64;

export function pointOf({ row, col }: Position): Point {
  return { x: col, y: row };
}

export function scene(state: State): Scene {
  const { level } = state;
  return {
    width: level.width,
    height: level.height,
    focus: pointOf(state),
    goal: pointOf(level.exit),
    counters: [],
    event: event(state),
    look: (view) => look(state, view),
    routes: () => routes(state),
  };
}

function look(state: State, view: View): Picture {
  const { level, frame } = state;
  const danger = new Uint8Array(view.width * view.height);
  markRanges(danger, view, level, frame, HIT_NOW);
  markRanges(danger, view, level, level.timeline.after(frame), HIT_NEXT);
  const cells = cellsInView(view, (x, y) => {
    const tile = tileAt(level, y, x);
    if (tile === WALL) return { piece: PIECES.wall, danger: 0 };
    const piece = tile === EXIT ? PIECES.exit : PIECES.floor;
    return { piece, danger: danger[(y - view.y) * view.width + x - view.x]! };
  });

  const sprites: Sprite[] = [];
  level.patrols.forEach(({ moves }, guard) => {
    const point = pointOf(placeOf(frame, guard));
    if (!inView(view, point)) return;
    const facing = DIRECTIONS[moves.charAt(frame.tick % moves.length)];
    sprites.push({ id: guardId(guard), piece: PIECES.guard, ...point, facing });
  });
  const focus = pointOf(state);
  if (inView(view, focus)) sprites.push({ id: 'player', piece: PIECES.prisoner, ...focus });
  return { cells, sprites };
}

function markRanges(
  danger: Uint8Array,
  view: View,
  level: Level,
  frame: Frame,
  flag: number,
): void {
  level.patrols.forEach(({ range }, guard) => {
    const { row, col } = placeOf(frame, guard);
    const bottom = Math.min(row + range, view.y + view.height - 1);
    for (let y = Math.max(row - range, view.y); y <= bottom; y++) {
      const reach = reachAcross(range, y - row);
      const right = Math.min(col + reach, view.x + view.width - 1);
      for (let x = Math.max(col - reach, view.x); x <= right; x++) {
        danger[(y - view.y) * view.width + x - view.x]! |= flag;
      }
    }
  });
}

function routes({ level, frame }: State): Route[] {
  const frames = [frame];
  while (frames.length <= LONGEST_ROUTE) frames.push(level.timeline.after(frames.at(-1)!));
  return level.patrols.map(({ moves }, guard) => ({
    sprite: guardId(guard),
    points: frames.slice(0, moves.length + 1).map((each) => pointOf(placeOf(each, guard))),
  }));
}

function guardId(guard: number): string {
  return `guard-${guard}`;
}

function event(state: State): MoveEvent | undefined {
  if (state.event === 'escaped') return { text: 'You reached the exit.', tone: 'good' };
  if (state.event === 'bumped') return { text: 'You bump and wait a turn.', tone: 'plain' };
  const guard = shooter(state);
  if (guard === undefined) return undefined;
  const cause = state.event === 'caught' ? 'it stepped within range' : 'you were in its range';
  return {
    text: `Shot by guard ${guard + 1}: ${cause}.`,
    tone: 'bad',
    strike: { from: pointOf(placeOf(state.frame, guard)), to: pointOf(state) },
  };
}
