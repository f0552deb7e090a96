import { Worker } from 'node:worker_threads';
import { runInWorkers, type Reply } from '@tileturn/shell/jobs';

/** Par and a hint can be searched for at once. With Node's default, each holds 25 MB more garbage. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Searches off the main thread. A worker keeps the process alive only while it has a job. */
export const runInWorker = runInWorkers((onReply, onCrash) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { resourceLimits: LIMITS });
  worker.on('error', onCrash).on('message', (reply: Reply) => {
    if (!('report' in reply)) worker.unref();
    onReply(reply);
  });
  return {
    post(job) {
      worker.ref();
      worker.postMessage(job);
    },
    terminate: () => void worker.terminate(),
  };
});
