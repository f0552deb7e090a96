// Campaigns, links and the worker's side of jobs have entries of their own, to be loaded on demand.
export * from './camera.ts';
export * from './catalogue.ts';
export * from './generated.ts';
export type * from './jobs.ts';
export * from './keys.ts';
export type { Message } from './play/messages.ts';
export * from './play/play.ts';
export { readProgress, writeProgress } from './progress/format.ts';
export type { Progress, Result } from './progress/progress.ts';
export * from './progress/store.ts';
export { makePuzzle, type Puzzle } from './puzzle.ts';
export { STAR_RULES, type Par, type Stars } from './stars.ts';
export * from './surroundings.ts';
export * from './workers.ts';
