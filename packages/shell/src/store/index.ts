export * from './documents.ts';
export * from './kinds.ts';
export { gameOfKey } from './records.ts';
export * from './settings.ts';
export { PROGRESS, splitPath, type RecordStorage } from './storage.ts';
export * from './store.ts';
