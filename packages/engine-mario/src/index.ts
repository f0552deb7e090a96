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
export { analyse } from './analyse.ts';
export { generate } from './generator/generate.ts';
export { generateQuick } from './generator/quick.ts';
export { grade } from './grade.ts';
export type { Position } from './level.ts';
export { render, tileAt } from './render.ts';
export { MOVES } from './rules.ts';
export { restore, save } from './save.ts';
export { solve } from './solver/solve.ts';
export {
  event,
  key,
  load,
  player,
  score,
  size,
  status,
  step,
  type Event,
  type State,
} from './state.ts';
