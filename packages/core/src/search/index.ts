export * from './analysis.ts';
export * from './bucket-queue.ts';
export * from './effort.ts';
export * from './search.ts';
export * from './solution.ts';
