// Campaigns, links and the worker's side of jobs have entries of their own, to be loaded on demand.
export * from './analysis/index.ts';
export * from './catalogue.ts';
export * from './generated.ts';
export type * from './jobs/jobs.ts';
export * from './jobs/workers.ts';
export * from './observable.ts';
export * from './play/index.ts';
export { readProgress, writeProgress } from './progress/format.ts';
export type { Progress, Result } from './progress/progress.ts';
export * from './progress/store.ts';
export { makePuzzle, type Puzzle } from './puzzle.ts';
