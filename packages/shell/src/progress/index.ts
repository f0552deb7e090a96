export * from './store.ts';
export * from './wording.ts';
