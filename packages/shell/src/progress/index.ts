export * from './store.ts';
export * from './wording.ts';
export { MOST_PROGRESS_BYTES, readProgress } from '../backup/format.ts';
export { gameOfKey, isRecord } from '../store/index.ts';
