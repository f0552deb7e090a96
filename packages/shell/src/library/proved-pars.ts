import type { Runner } from '../jobs/jobs.ts';
import type { Puzzle } from '../puzzle.ts';
import type { ParStatus } from '../stars.ts';

/** Pars are proved here, and never taken from a pack's file. By level key, for the app's lifetime. */
export const provedPars = new Map<string, ParStatus>();

export async function provePar(
  { game, files, key }: Pick<Puzzle, 'game' | 'files' | 'key'>,
  run: Runner,
  signal?: AbortSignal,
): Promise<ParStatus> {
  if (!provedPars.has(key)) {
    const best = await run({ kind: 'best', game, files }, signal);
    provedPars.set(key, best.result === 'solved' ? best.par : best.result);
  }
  return provedPars.get(key);
}
