// What a play page can do without has an entry of its own: see `exports` in package.json.
export * from './analysis/index.ts';
export * from './catalogue.ts';
export * from './daily/index.ts';
export * from './files/index.ts';
export type * from './jobs/jobs.ts';
export * from './jobs/workers.ts';
export * from './links/find.ts';
export * from './observable.ts';
export * from './packs/pack.ts';
export * from './packs/pars.ts';
export * from './packs/recognise.ts';
export * from './packs/standing.ts';
export * from './play/index.ts';
export * from './progress/index.ts';
export { makePuzzle, numberedTitle, type Puzzle } from './puzzle.ts';
export { readStored, writeStored } from './stored.ts';
