// The searches that front ends ask for. This side runs in a worker; `workers.ts` is the other.

import { InputError, type SearchProgress } from '@tileturn/core';
import {
  explain,
  findBest,
  hint,
  suggest,
  type Aim,
  type Explanation,
  type OnLevel,
  type Suggestion,
  type Task,
} from '../analysis/index.ts';
import { gameById } from '../catalogue.ts';
import { generate, makeLevels } from '../generate/index.ts';

const JOBS = {
  best: ({ game, search, report }: Task<SearchProgress>, { files }: OnLevel) =>
    findBest(game, search, game.load(...files), { onProgress: report }),
  explain: (task: Task<Explanation | SearchProgress>, { files }: OnLevel) => explain(task, files),
  suggest: (task: Task<Suggestion[]>, { files, aim }: OnLevel & { readonly aim: Aim }) =>
    suggest(task, files, aim),
  hint,
  generate,
  levels: makeLevels,
};

type Jobs = typeof JOBS;
type Kind = keyof Jobs;

/** Plain data: which of `JOBS` to run, for which game, with its second argument. */
export type Job = {
  [K in Kind]: { readonly kind: K; readonly game: string } & Parameters<Jobs[K]>[1];
}[Kind];

export type Answer<K extends Kind> = ReturnType<Jobs[K]>;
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

/** Runs a job on this thread, where nothing can cancel it. */
export const runJob: Runner = async (job, _signal, report = () => {}) => {
  const work = JOBS[job.kind] as (task: Task, job: Job) => unknown;
  const game = gameById(job.game);
  return work({ game, search: await game.search(), report }, job) as never;
};

/** A worker's answer to a job that was posted to it. */
export async function replyTo(job: Job, post: (reply: Reply) => void): Promise<void> {
  try {
    post({ answer: await runJob(job, undefined, (report) => post({ report })) });
  } catch (error) {
    post({ error: (error as Error).message, isInput: error instanceof InputError });
  }
}
