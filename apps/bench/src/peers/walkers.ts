// Two general game engines, each playing the simplest game there is: a walk in a room.

import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';

// Neither ships ES modules for Node, and both read NODE_ENV as they load.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/client');
const { CreateGameReducer, InitializeGame } =
  require('boardgame.io/internal') as typeof import('boardgame.io/internal');
const { EmptyGameEngineHandler, GameEngine, INPUT_BUTTON, Parser } =
  require('puzzlescript') as typeof import('puzzlescript');

/** Walks right and left in turn, starting right, and gives the column where it ends. */
type Walker = (turns: number) => number | Promise<number>;

/** A walled room of the original prison's size, with an exit that ends the game. */
const ROOM = [
  '#'.repeat(16),
  `#P${'.'.repeat(13)}#`,
  ...Array<string>(8).fill(`#${'.'.repeat(14)}#`),
  `#${'.'.repeat(13)}E#`,
  '#'.repeat(16),
];

const game: Game<{ x: number; y: number }> = {
  setup: () => ({ x: 1, y: 1 }),
  // Returning the new state is faster than changing the draft that a move is given.
  moves: {
    walk: ({ G: { x, y } }, by: number) => ({ x: ROOM[y]![x + by] === '#' ? x : x + by, y }),
  },
  endIf: ({ G }) => ROOM[G.y]![G.x] === 'E',
  disableUndo: true,
};

const boardgameClient: Walker = (turns) => {
  const client = Client({ game, numPlayers: 1, debug: false });
  for (let turn = 0; turn < turns; turn++) client.moves.walk!(turn % 2 ? -1 : 1);
  return client.getState()!.G.x;
};

const reducer = CreateGameReducer({ game });
const boardgameReducer: Walker = (turns) => {
  let state = InitializeGame({ game, numPlayers: 1 });
  for (let turn = 0; turn < turns; turn++) {
    const payload = { type: 'walk', args: [turn % 2 ? -1 : 1], playerID: '0', credentials: '' };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
  }
  return (state.G as { x: number }).x;
};

const SECTIONS = {
  OBJECTS: 'Background\nwhite\n\nPlayer\nblue\n\nWall\ngrey\n\nExit\ngreen',
  LEGEND: '. = Background\nP = Player\n# = Wall\nE = Exit',
  SOUNDS: '',
  COLLISIONLAYERS: 'Background\nExit\nPlayer, Wall',
  RULES: '',
  WINCONDITIONS: 'All Player on Exit',
  LEVELS: ROOM.join('\n'),
};
const source = Object.entries(SECTIONS).map(([name, body]) => `===\n${name}\n===\n\n${body}\n\n`);
const engine = new GameEngine(
  Parser.parse(`title Walk\n\n${source.join('')}`).data,
  new EmptyGameEngineHandler(),
);

const puzzlescript: Walker = async (turns) => {
  engine.setLevel(0, null);
  for (let turn = 0; turn < turns; turn++) {
    engine.press(turn % 2 ? INPUT_BUTTON.LEFT : INPUT_BUTTON.RIGHT);
    await engine.tick();
  }
  return engine
    .getCurrentLevelCells()[1]!
    .findIndex((cell) => cell.getSprites().some((sprite) => sprite.getName() === 'Player'));
};

export const WALKERS = {
  "boardgame.io's client": boardgameClient,
  "boardgame.io's bare reducer": boardgameReducer,
  puzzlescript,
};
