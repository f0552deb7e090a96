// What every folder of the shell builds on. Each folder is an export of its own.
export * from './catalogue.ts';
export * from './cells.ts';
export * from './dates.ts';
export * from './observable.ts';
export * from './puzzle.ts';
export * from './results.ts';
export * from './seed.ts';
export * from './stars.ts';
export * from './stored.ts';
