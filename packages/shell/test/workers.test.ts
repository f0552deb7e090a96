import { InputError } from '@tileturn/core';
import { expect, test, vi } from 'vitest';
import { runInWorkers } from '../src/jobs/index.ts';
import { replyTo } from '../src/jobs/jobs.ts';
import { COIN_BEHIND } from './puzzles.ts';

const JOB = { kind: 'best', game: 'mario', files: COIN_BEHIND.files };

function pool() {
  const workers = [];
  const run = runInWorkers((onReply, crash) => {
    workers.push({ post: (job) => replyTo(job, onReply), terminate: vi.fn(), crash });
    return workers.at(-1);
  });
  return { run, workers };
}

test('a finished worker is used again, and a busy one is not', async () => {
  const { run, workers } = pool();
  await run(JOB);
  const answers = await Promise.all([run(JOB), run({ ...JOB, files: ['  \n##'] })]);
  expect([answers[0].moves, answers[1].result, workers.length]).toEqual(['lrrrr', 'unsolvable', 2]);
});

test('cancelling ends the worker for good, even if its reply still comes', async () => {
  const { run, workers } = pool();
  const cancel = new AbortController();
  const answer = run(JOB, cancel.signal);
  cancel.abort();
  await expect(answer).rejects.toThrow('aborted');
  await replyTo(JOB, () => {});
  await run(JOB);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('bad input and crashes reach the caller', async () => {
  const { run, workers } = pool();
  await expect(run({ ...JOB, files: ['?'] })).rejects.toBeInstanceOf(InputError);
  const answer = run(JOB);
  workers[0].crash(new Error('out of memory'));
  await expect(answer).rejects.toThrow('out of memory');
});
