import type { Game, Input } from '@tileturn/core';
import { render, writeLevel } from './render.ts';
import { PIECES, scene } from './scene.ts';
import { checkState, coins, event, key, load, status, step, type State } from './state.ts';

const INPUTS: Readonly<Record<string, Input>> = {
  r: 'right',
  l: 'left',
  a: 'act',
  n: 'checkpoint',
};

/** The game as a front end takes it. */
export const game: Game<State> = {
  id: 'mario',
  title: 'Sudo Mario Bros',
  tagline: 'A platformer with no jump.',
  howToPlay: [
    'Walk left or right to the goal. Walk into a wall and you climb it, however tall, to the first air above.',
    'Step off an edge and you fall. Coins, monsters and even the goal are floors: you land on them without touching them.',
    'Walking into a monster is fatal. Attack to remove one beside you, the left one first.',
    'A checkpoint saves everything. You return to it when you die, or whenever you ask.',
  ],
  wonText: 'Level complete!',
  parts: ['level'],
  moves: { r: 'go right', l: 'go left', a: 'attack', n: 'return to the checkpoint' },
  inputs: { left: 'left', right: 'right', act: 'attack', checkpoint: 'checkpoint' },
  pieces: Object.values(PIECES),

  load,
  step,
  status,
  key,
  event,
  render,
  scene,
  files: (state) => [writeLevel(checkState(state).level)],
  coins,

  moveFor(state, input) {
    const { checkpoint } = checkState(state);
    switch (input) {
      case 'left':
        return { move: 'l' };
      case 'right':
        return { move: 'r' };
      case 'act':
        return { move: 'a' };
      case 'checkpoint':
        return checkpoint ? { move: 'n' } : { refusal: 'No checkpoint saved yet.' };
      case 'up':
        return { refusal: 'There is no jump: walk into a wall to climb it.' };
      case 'down':
        return { refusal: 'The only way down is off an edge.' };
    }
  },

  inputFor(state, move) {
    checkState(state);
    return INPUTS[move]!;
  },

  // Straight to the cell's column: knowing where to turn back is the puzzle.
  wayTo: (state, { x }) => (x < checkState(state).x ? 'l' : 'r').repeat(Math.abs(x - state.x)),
  cellName: ({ x, y }) => `line ${y + 1}, column ${x + 1}`,

  search: () => import('./search.ts'),
  env: () => import('./env/index.ts'),
  editor: () => import('./editor/index.ts'),
  exercise: async () => (await import('./cases/index.ts')).exercise,
};
