export * from './contents.ts';
export * from './read-pack.ts';
