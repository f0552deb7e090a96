export { Environment, type Env } from './environment.ts';
export * from './world.ts';
export * from './observation.ts';
export type { EnvOptions, Rewards } from './options.ts';
export { Pictures } from './pictures.ts';
