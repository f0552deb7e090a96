import { readFileSync } from 'node:fs';
import { importBackup, moveOver } from '../src/backup/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { memoryStorage } from './memory-storage.ts';
import { COIN_BEHIND, mario, neverRun } from './puzzles.ts';

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
export const PUZZLE = { ...COIN_BEHIND, par: { shortest: 3, perfect: 5, coins: 1 } };
export const corridor = (length) => mario(`${' '.repeat(length)}I`, '#'.repeat(length + 1));
export const HALL = corridor(60);

/** Plays moves on from the saved game, and saves. The level stays open. */
export function playOn(store, puzzle, moves) {
  const play = store.open(puzzle, neverRun);
  for (const move of moves) play.move(move);
  store.flush();
  return play;
}

/** Like `playOn`, and then leaves the level. */
export function visit(store, puzzle, moves) {
  playOn(store, puzzle, moves).close();
  store.flush();
  return store;
}

export const newStore = () => new ProgressStore(memoryStorage());

export const turnsIn = (storage) =>
  new ProgressStore(storage).unfinished().map(({ moves }) => moves);

export async function imported(text) {
  const store = newStore();
  await importBackup(store, text);
  return store;
}

/** Starts the app beside the texts of an earlier release. */
export function startBeside(texts, storage = memoryStorage()) {
  const store = new ProgressStore(storage);
  moveOver(store, { names: Object.keys(texts), read: (name) => texts[name] });
  return store;
}

export function refuse() {
  throw new Error('Full.');
}
