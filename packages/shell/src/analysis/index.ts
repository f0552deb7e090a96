export * from './best.ts';
export * from './explain.ts';
export * from './hint.ts';
export * from './names.ts';
export * from './notes.ts';
export * from './suggest.ts';
export * from './task.ts';
export type * from './traps.ts';
