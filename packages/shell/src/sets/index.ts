export * from './level-set.ts';
