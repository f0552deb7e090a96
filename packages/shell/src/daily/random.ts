import { DIFFICULTIES } from '@tileturn/core';
import type { ProgressStore } from '../progress/store.ts';
import { freshSeed } from '../seed.ts';
import { setSetting, settingOf } from '../store/settings.ts';
import type { GenerateJob } from './daily.ts';

export const USUAL_DIFFICULTY = 3;

export function difficultyName(difficulty: number): string {
  return ['Gentle', 'Easy', 'Tricky', 'Hard', 'Fiendish'][difficulty - 1]!;
}

export function randomJob(game: string, difficulty: number, seed = freshSeed()): GenerateJob {
  const title = `Seed ${seed}, difficulty ${difficulty}`;
  return { kind: 'generate', game, seed, difficulty, title, random: difficulty };
}

/** The difficulty that the player last chose for random levels. */
export function randomDifficulty(store: ProgressStore, game: string): number {
  const chosen = settingOf(store, settingFor(game));
  return DIFFICULTIES.find((each) => each === chosen) ?? USUAL_DIFFICULTY;
}

export function setRandomDifficulty(store: ProgressStore, game: string, value: number): void {
  if (value !== randomDifficulty(store, game)) setSetting(store, settingFor(game), value);
}

/** How many random levels the player has won, at one difficulty or at any. */
export function randomWins(store: ProgressStore, game: string, difficulty?: number): number {
  const won = store
    .find('level')
    .filter(({ random }) => random && random === (difficulty ?? random))
    .filter((level) => level.game === game && store.result(level.key));
  return new Set(won.map(({ key }) => key)).size;
}

function settingFor(game: string): string {
  return `${game}-difficulty`;
}
