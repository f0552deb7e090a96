import { vi } from 'vitest';
import { Play } from '../src/play/index.ts';
import { runJob } from '../src/jobs/jobs.ts';

export async function settled(play) {
  await vi.waitUntil(() => play.view.par && !play.view.searching, { interval: 1, timeout: 60_000 });
  return play.view;
}

export async function start(puzzle) {
  const play = new Play(puzzle, runJob);
  await settled(play);
  return play;
}
