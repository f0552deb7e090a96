export * from './earlier.ts';
export * from './export.ts';
export { MOST_PROGRESS_BYTES, readProgress } from './format.ts';
export * from './import.ts';
