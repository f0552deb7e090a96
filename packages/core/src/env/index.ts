export * from './boards.ts';
export * from './engine.ts';
export { Environment, type Env } from './environment.ts';
export type { EnvOptions, ResetOptions, Rewards } from './options.ts';
export * from './views.ts';
