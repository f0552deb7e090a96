import { InputError } from '@tileturn/core';
import type { Job, Reply, Runner } from './jobs.ts';

/** A thread that answers each posted job with `replyTo`. */
export interface JobWorker {
  post(job: Job): void;
  terminate(): void;
}

export type StartWorker = (
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
) => JobWorker;

interface PooledWorker {
  readonly worker: JobWorker;
  settle?: (reply: Reply) => void;
}

/**
 * Runs each job on a worker of its own and keeps finished workers warm. A search cannot be
 * interrupted from outside, so cancelling ends its worker.
 */
export function runInWorkers(start: StartWorker): Runner {
  const idle = new Set<PooledWorker>();

  function spawn(): PooledWorker {
    const pooled: PooledWorker = {
      worker: start(
        (reply) => {
          if (!('report' in reply)) idle.add(pooled);
          pooled.settle?.(reply);
        },
        ({ message }) => {
          idle.delete(pooled);
          pooled.settle?.({ error: message, isInput: false });
        },
      ),
    };
    return pooled;
  }

  return (job, signal, onReport) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const [pooled = spawn()] = idle;
      idle.delete(pooled);
      const cancel = (): void => {
        // Its reply may be on the way already, and must not put an ended worker back to work.
        pooled.settle = () => idle.delete(pooled);
        pooled.worker.terminate();
        reject(signal!.reason as Error);
      };
      signal?.addEventListener('abort', cancel, { once: true });
      pooled.settle = (reply) => {
        if ('report' in reply) return onReport?.(reply.report as never);
        signal?.removeEventListener('abort', cancel);
        if ('answer' in reply) resolve(reply.answer as never);
        else reject(new (reply.isInput ? InputError : Error)(reply.error));
      };
      pooled.worker.post(job);
    });
}
