import type { Game } from '@tileturn/core';
import { writeLevel } from './level.ts';
import { bumpAt, tileAt } from './map.ts';
import { MOVES, offsetOf, playerMayEnter } from './rules.ts';
import { DIRECTIONS, PIECES, scene } from './scene.ts';
import { checkState, event, key, load, render, status, step, type State } from './state.ts';
import { wayBetween } from './way.ts';

/** The game as a front end takes it. */
export const game: Game<State> = {
  id: 'prison',
  title: 'Prison Escape',
  tagline: 'Slip past the patrols, one step at a time.',
  howToPlay: [
    'Reach the exit. You take a step, then every guard takes the next step of its patrol.',
    'A guard hits every cell in its range, even through walls. End your step where no guard hits now, and none will next.',
    'You cannot stand still, but you can bump into a wall. That spends the turn.',
    'A blocked guard loses its step, so a patrol can drift. The exit is no shelter: guards move once more before you are out.',
  ],
  wonText: 'Escaped!',
  parts: ['map', 'guards'],
  moves: { U: 'go up', D: 'go down', L: 'go left', R: 'go right' },
  inputs: { up: 'up', down: 'down', left: 'left', right: 'right', act: 'wait' },
  pieces: Object.values(PIECES),

  load,
  step,
  status,
  key,
  event,
  render,
  scene,
  files: (state) => writeLevel(checkState(state).level),

  moveFor(state, input) {
    const { level, row, col } = checkState(state);
    if (input === 'checkpoint') return { refusal: 'A prison has no checkpoints; undo instead.' };
    const move =
      input === 'act' ? bumpAt(level, row, col) : MOVES.find((each) => DIRECTIONS[each] === input);
    return move
      ? { move }
      : { refusal: 'You can only wait by bumping a wall, and none is next to you.' };
  },

  inputFor(state, move) {
    const { level, row, col } = checkState(state);
    const offset = offsetOf(move);
    const ahead = tileAt(level, row + offset.row, col + offset.col);
    return playerMayEnter(ahead) ? DIRECTIONS[move]! : 'act';
  },

  wayTo: (state, { x, y }) => wayBetween(checkState(state).level, state, { row: y, col: x }),
  cellName: ({ x, y }) => `row ${y}, column ${x}`,

  search: () => import('./search.ts'),
  env: () => import('./env/index.ts'),
  editor: () => import('./editor/index.ts'),
  exercise: async () => (await import('./cases/index.ts')).exercise,
};
