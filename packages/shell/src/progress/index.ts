export { MOST_PROGRESS_BYTES, readProgress, writeProgress } from './format.ts';
export type { ProgressStorage } from './record-set.ts';
export { gameOfKey, isRecord } from './records.ts';
export * from './store.ts';
export { describeNotUnderstood } from './wording.ts';
