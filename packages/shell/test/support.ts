export * from './memory-storage.ts';
export * from './toy-game.ts';
