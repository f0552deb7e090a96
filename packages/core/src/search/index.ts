export * from './analysis.ts';
export * from './bucket-queue.ts';
export * from './search.ts';
