export * from './backup.ts';
export * from './earlier.ts';
export { MOST_PROGRESS_BYTES, readProgress } from './format.ts';
