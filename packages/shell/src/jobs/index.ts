export * from './jobs.ts';
export * from './workers.ts';
