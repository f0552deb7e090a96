export * from './store.ts';
export * from './wording.ts';
export { loadDay, loadLevel } from './levels.ts';
