export * from './camera.ts';
export type * from './jobs.ts';
export * from './keys.ts';
export type { Message } from './messages.ts';
export * from './play.ts';
export { STAR_RULES, type Par, type Stars } from './stars.ts';
export * from './surroundings.ts';
