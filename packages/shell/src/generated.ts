import type { Job } from './jobs/jobs.ts';

type GenerateJob = Extract<Job, { kind: 'generate' }>;

/** From Sunday on: the week starts gently and ends hard. */
const DAILY_DIFFICULTY = [4, 2, 2, 3, 3, 4, 5];

/** The level of the day on the player's own calendar. */
export function dailyJob(game: string, date = new Date()): GenerateJob {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  const difficulty = DAILY_DIFFICULTY[date.getDay()]!;
  return { kind: 'generate', game, seed: day, difficulty, title: `Daily ${day}` };
}

export function randomJob(game: string, difficulty: number, seed = freshSeed()): GenerateJob {
  return {
    kind: 'generate',
    game,
    seed,
    difficulty,
    title: `Seed ${seed}, difficulty ${difficulty}`,
  };
}

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  return Math.floor(Math.random() * 36 ** 6)
    .toString(36)
    .padStart(6, '0');
}
