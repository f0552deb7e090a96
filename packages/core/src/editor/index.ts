export type * from './editor.ts';
export * from './grid-text.ts';
