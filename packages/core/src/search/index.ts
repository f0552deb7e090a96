export * from './bucket-queue.ts';
export * from './search.ts';
