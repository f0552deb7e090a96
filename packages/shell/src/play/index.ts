export * from './camera.ts';
export * from './keys.ts';
export * from './layouts.ts';
export type { Message } from './messages.ts';
export * from './play.ts';
export { describeRun } from './results.ts';
export { canTurn } from './turned.ts';
export type * from './view.ts';
