import { gameById } from '@tileturn/shell';
import { replyTo, type Job } from '@tileturn/shell/jobs';

/** Runs in a worker. It throws only if the solver cannot be loaded, which is no fault of the job. */
export async function answerJob(job: Job): Promise<void> {
  await gameById(job.game).search();
  await replyTo(job, (reply) => postMessage(reply));
}
