// What every engine does with a state besides playing it.
export * from './checks.ts';
export * from './saved.ts';
