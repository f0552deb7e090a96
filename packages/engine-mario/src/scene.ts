import {
  cellsInView,
  checkView,
  inView,
  type Cell,
  type Landing,
  type MoveEvent,
  type Piece,
  type Point,
  type Scene,
  type Sprite,
  type View,
} from '@tileturn/core';
import type { Level, Position } from './level.ts';
import { BLOCKED, CHECKPOINT, COIN, FELL, GOAL, landing, MONSTER, WALL } from './rules.ts';
import { checkState, isDeath, terrain, type Event, type State } from './state.ts';

export const PIECES = {
  air: { id: 'air', name: 'air', role: 'open', character: ' ' },
  ground: { id: 'ground', name: 'wall', role: 'solid', character: '#' },
  hero: { id: 'hero', name: 'you', role: 'player', character: '*' },
  coin: { id: 'coin', name: 'coin', role: 'prize', character: '$' },
  monster: { id: 'monster', name: 'monster', role: 'enemy', character: '@' },
  checkpoint: { id: 'checkpoint', name: 'checkpoint', role: 'aid', character: '^' },
  goal: { id: 'goal', name: 'goal', role: 'goal', character: 'I' },
} as const satisfies Record<string, Piece>;

const OPEN: Cell = { piece: PIECES.air, danger: 0 };
const FIXED: Readonly<Record<number, Cell>> = {
  [WALL]: { piece: PIECES.ground, danger: 0 },
  [GOAL]: { piece: PIECES.goal, danger: 0 },
};
const ITEMS: Readonly<Record<number, Piece>> = {
  [COIN]: PIECES.coin,
  [MONSTER]: PIECES.monster,
  [CHECKPOINT]: PIECES.checkpoint,
};

const EVENTS: Readonly<Partial<Record<Event, MoveEvent>>> = {
  blocked: { text: 'No way through.', tone: 'plain' },
  coin: { text: 'Got a coin.', tone: 'good' },
  checkpoint: { text: 'Checkpoint saved.', tone: 'good' },
  goal: { text: 'You reached the goal.', tone: 'good' },
  'hit-monster': { text: 'A monster killed you.', tone: 'bad' },
  fell: { text: 'You fell to your death.', tone: 'bad' },
  'attacked-left': { text: 'Defeated the monster on your left.', tone: 'good' },
  'attacked-right': { text: 'Defeated the monster on your right.', tone: 'good' },
  'nothing-to-attack': { text: 'No monster is beside you.', tone: 'plain' },
  restored: { text: 'Back at the checkpoint.', tone: 'plain' },
  'no-checkpoint': { text: 'No checkpoint saved yet.', tone: 'plain' },
};

export function pointOf({ height }: Level, { x, y }: Position): Point {
  return { x, y: height - 1 - y };
}

export function scene(state: State): Scene {
  const { level } = checkState(state);
  const focus = pointOf(level, state);
  return {
    width: level.width,
    height: level.height,
    focus,
    goal: level.goals[0] && pointOf(level, level.goals[0]),
    counters: level.coins > 0 ? [{ label: 'Coins', value: `${state.score}/${level.coins}` }] : [],
    event: event(state, focus),
    landings: () => landings(state),
    look(view: View) {
      checkView(level, view);
      const sprites: Sprite[] = [];
      const cells = cellsInView(view, (x, y) => {
        const tile = terrain.tileAt(state, x, level.height - 1 - y);
        const piece = ITEMS[tile];
        if (piece) sprites.push({ id: `item-${x}-${y}`, piece, x, y });
        return FIXED[tile] ?? OPEN;
      });
      if (inView(view, focus)) sprites.push({ id: 'player', piece: PIECES.hero, ...focus });
      return { cells, sprites };
    },
  };
}

function landings(state: State): Landing[] {
  return (['left', 'right'] as const).flatMap((input) => {
    const x = state.x + (input === 'left' ? -1 : 1);
    const y = landing(terrain, state, x, state.y);
    if (y === BLOCKED) return [];
    const fatal = y === FELL || terrain.tileAt(state, x, y) === MONSTER;
    return [{ input, fatal, ...pointOf(state.level, { x, y }) }];
  });
}

function event({ event, checkpoint }: State, at: Point): MoveEvent | undefined {
  const plain = EVENTS[event];
  if (!plain) return undefined;
  if (checkpoint && isDeath(event))
    return { ...plain, text: `${plain.text} Back at the checkpoint.` };
  if (event !== 'attacked-left' && event !== 'attacked-right') return plain;
  const to = { x: at.x + (event === 'attacked-left' ? -1 : 1), y: at.y };
  return { ...plain, strike: { from: at, to } };
}
