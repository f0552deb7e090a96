export * from './added.ts';
export * from './library.ts';
export * from './pars.ts';
export * from './standing.ts';
