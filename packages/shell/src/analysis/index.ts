export type * from './best.ts';
export type * from './explain.ts';
export * from './names.ts';
export type * from './notes.ts';
export type * from './suggest.ts';
