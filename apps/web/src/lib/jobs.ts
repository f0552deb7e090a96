import { runInWorkers, type Reply, type Runner } from '@tileturn/shell/jobs';
import JobWorker from './worker.ts?worker';

const NOT_LOADED = 'It could not be loaded. Ask again when you are online, or reload the page.';

/** Runs searches off the page's thread. */
export const run: Runner = runInWorkers((onReply, onCrash) => {
  const worker = new JobWorker();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  // A worker never fetches a failed script again, so the next job needs a new one.
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    onCrash(new Error(NOT_LOADED));
  };
  return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
});
