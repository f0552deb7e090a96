import {
  cellsInView,
  checkView,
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
import { tileAt } from './map.ts';
import { EXIT, WALL, type Position } from './rules.ts';
import { checkState, shooter, type State } from './state.ts';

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
  const { level } = checkState(state);
  return {
    width: level.width,
    height: level.height,
    focus: pointOf(state),
    goal: pointOf(level.exit),
    counters: [],
    event: event(state),
    look: (view) => look(state, view),
    routes: () => level.patrols.map((_, guard) => routeOf(state, guard)),
    route: (number) => level.patrols[number - 1] && routeOf(state, number - 1),
    ahead: (turns) =>
      scene({ ...state, tick: level.timeline.later(state.tick, turns), event: 'moved' }),
  };
}

function look(state: State, view: View): Picture {
  const { level, tick } = state;
  const { timeline } = level;
  checkView(level, view);
  const danger = new Uint8Array(view.width * view.height);
  timeline.markHits(tick, view, danger, HIT_NOW);
  timeline.markHits(tick + 1, view, danger, HIT_NEXT);
  const cells = cellsInView(view, (x, y) => {
    const tile = tileAt(level, y, x);
    if (tile === WALL) return { piece: PIECES.wall, danger: 0 };
    const piece = tile === EXIT ? PIECES.exit : PIECES.floor;
    return { piece, danger: danger[(y - view.y) * view.width + x - view.x]! };
  });

  const sprites: Sprite[] = [];
  level.patrols.forEach(({ moves }, guard) => {
    const point = pointOf(timeline.positionOf(tick, guard));
    if (!inView(view, point)) return;
    const facing = DIRECTIONS[moves.charAt(tick % moves.length)];
    sprites.push({ id: guardId(guard), piece: PIECES.guard, ...point, facing, number: guard + 1 });
  });
  const focus = pointOf(state);
  if (inView(view, focus)) sprites.push({ id: 'player', piece: PIECES.prisoner, ...focus });
  return { cells, sprites };
}

function routeOf({ level, tick }: State, guard: number): Route {
  const { moves, range } = level.patrols[guard]!;
  const round = moves.length;
  const length = Math.min(round, LONGEST_ROUTE);
  const steps = Array.from({ length }, (_, turn) => DIRECTIONS[moves[(tick + turn) % round]!]!);
  const points = Array.from({ length: length + 1 }, (_, turn) =>
    pointOf(level.timeline.positionOf(tick + turn, guard)),
  );
  return { sprite: guardId(guard), points, steps, round, range };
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
    strike: {
      from: pointOf(state.level.timeline.positionOf(state.tick, guard)),
      to: pointOf(state),
    },
  };
}
