// A general engine for tile puzzles, playing the simplest game there is: a walk in a room.

import { createRequire } from 'node:module';

// It ships no ES module for Node, and reads NODE_ENV as it loads.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { EmptyGameEngineHandler, GameEngine, INPUT_BUTTON, Parser } =
  require('puzzlescript') as typeof import('puzzlescript');

/** A walled room of the original prison's size, with an exit that ends the game. */
const ROOM = [
  '#'.repeat(16),
  `#P${'.'.repeat(13)}#`,
  ...Array<string>(8).fill(`#${'.'.repeat(14)}#`),
  `#${'.'.repeat(13)}E#`,
  '#'.repeat(16),
];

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

/** Walks right and left in turn, starting right, and gives the column where it ends. */
export async function walkInPuzzleScript(turns: number): Promise<number> {
  engine.setLevel(0, null);
  for (let turn = 0; turn < turns; turn++) {
    engine.press(turn % 2 ? INPUT_BUTTON.LEFT : INPUT_BUTTON.RIGHT);
    await engine.tick();
  }
  return engine
    .getCurrentLevelCells()[1]!
    .findIndex((cell) => cell.getSprites().some((sprite) => sprite.getName() === 'Player'));
}
