export type * from './explain.ts';
export type * from './jobs.ts';
export * from './names.ts';
export type * from './notes.ts';
export type * from './suggest.ts';
