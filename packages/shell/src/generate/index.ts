export * from './generate.ts';
export * from './set-level.ts';
