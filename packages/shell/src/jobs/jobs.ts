// The searches that front ends ask for. This side runs in a worker; `workers.ts` is the other.

import { InputError } from '@tileturn/core';
import { ANALYSIS_JOBS } from '../analysis/jobs.ts';
import { loadersOf } from '../catalogue-loaders.ts';
import { PLAY_JOBS } from '../play/jobs.ts';
import { generate } from './generate.ts';
import type { SolverTask } from './task.ts';

const JOBS = { ...ANALYSIS_JOBS, ...PLAY_JOBS, generate };

/** A player's jobs need only the solver, so they load no scene and no generator. */
const SOLVER_JOBS: Record<string, (task: SolverTask, job: never) => unknown> = {
  best: JOBS.best,
  hint: JOBS.hint,
};

type Jobs = typeof JOBS;
type Kind = keyof Jobs;

/** Plain data: which of `JOBS` to run, for which game, with its second argument. */
export type Job = {
  [K in Kind]: { readonly kind: K; readonly game: string } & Parameters<Jobs[K]>[1];
}[Kind];

export type Answer<K extends Kind> = Awaited<ReturnType<Jobs[K]>>;
export type Report<K extends Kind> = Parameters<Parameters<Jobs[K]>[0]['report']>[0];

/** Runs a job somewhere. Rejects with the signal's reason if that aborts first. */
export type Runner = <J extends Job>(
  job: J,
  signal?: AbortSignal,
  onReport?: (report: Report<J['kind']>) => void,
) => Promise<Answer<J['kind']>>;

/** What a worker posts back: any number of reports, then an answer or an error. */
export type Reply =
  | { readonly report: unknown }
  | { readonly answer: unknown }
  | { readonly error: string; readonly isInput: boolean };

/** Loads the code that a job needs. */
export async function toolsFor(job: Job): Promise<Omit<SolverTask, 'report'>> {
  const loaders = loadersOf(job.game);
  if (job.kind in SOLVER_JOBS) {
    const solver = await loaders.solver();
    return { game: solver, search: solver };
  }
  const { game } = await loaders.game();
  return { game, search: await game.search() };
}

/** Runs a job on this thread, where nothing can cancel it. */
export const runJob: Runner = async (job, _signal, report = () => {}) => {
  const work = JOBS[job.kind] as (task: SolverTask, job: Job) => unknown;
  return work({ ...(await toolsFor(job)), report }, job) as never;
};

/** A worker's answer to a job that was posted to it. */
export async function replyTo(job: Job, post: (reply: Reply) => void): Promise<void> {
  try {
    post({ answer: await runJob(job, undefined, (report) => post({ report })) });
  } catch (error) {
    post({ error: (error as Error).message, isInput: error instanceof InputError });
  }
}
