export {
  attack,
  getPositionInDirection,
  getTileAtPosition,
  getTileInDirection,
  levelSize,
  loadLevel,
  move,
  positionToIndex,
  printLevel,
  removeFromLevel,
  tileStatus,
  type Position,
  type Print,
  type Size,
} from './functions.ts';
export { HELP_TEXT } from '../prompt.ts';
export { main, promptGame, type PromptGameOptions } from './prompt-game.ts';
