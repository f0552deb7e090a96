import { runInWorkers, type Reply, type Runner } from '@tileturn/shell';

/** Runs searches off the page's thread. */
export const run: Runner = runInWorkers((onReply, onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  worker.onerror = ({ message }) => onCrash(new Error(message || 'It could not be loaded.'));
  return { post: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
});
