export { LevelError } from '@tileturn/core';
export type {
  Generated,
  GenerateOptions,
  Grade,
  Problem,
  Solution,
  SolveOptions,
  Status,
} from '@tileturn/core';
export { generate } from './generator/generate.ts';
export { grade } from './grade.ts';
export type { Position } from './level.ts';
export { render } from './render.ts';
export { solve } from './solver/solve.ts';
export { event, load, player, score, status, step, type Event, type State } from './state.ts';
