export { LevelError } from '@tileturn/core';
export type {
  Analysis,
  Generated,
  GenerateOptions,
  Grade,
  Problem,
  QuickLevel,
  QuickOptions,
  Size,
  Solution,
  SolveOptions,
  Status,
} from '@tileturn/core';
export { RestoreError } from '@tileturn/core/state';
export { danger, exit, guardsAfter, tileAt } from './board.ts';
export { analyse } from './analyse.ts';
export { generate } from './generator/generate.ts';
export { generateQuick } from './generator/quick.ts';
export { grade } from './grade.ts';
export { MOVES, type Position } from './rules.ts';
export { restore, save } from './save.ts';
export { solve } from './solver/solve.ts';
export {
  event,
  guards,
  key,
  load,
  player,
  render,
  shooter,
  size,
  status,
  step,
  type Event,
  type Guard,
  type State,
} from './state.ts';
