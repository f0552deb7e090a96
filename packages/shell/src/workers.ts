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

interface Seat {
  readonly worker: JobWorker;
  settle?: (reply: Reply) => void;
}

/**
 * Runs each job on a worker of its own and keeps finished workers warm. A search cannot be
 * interrupted from outside, so cancelling ends its worker.
 */
export function runInWorkers(start: StartWorker): Runner {
  const idle = new Set<Seat>();

  function hire(): Seat {
    const seat: Seat = {
      worker: start(
        (reply) => {
          idle.add(seat);
          seat.settle?.(reply);
        },
        ({ message }) => {
          idle.delete(seat);
          seat.settle?.({ error: message, isInput: false });
        },
      ),
    };
    return seat;
  }

  return (job, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const [seat = hire()] = idle;
      idle.delete(seat);
      const cancel = (): void => {
        // Its reply may be on the way already, and must not put an ended worker back to work.
        seat.settle = () => idle.delete(seat);
        seat.worker.terminate();
        reject(signal!.reason as Error);
      };
      signal?.addEventListener('abort', cancel, { once: true });
      seat.settle = (reply) => {
        signal?.removeEventListener('abort', cancel);
        if ('answer' in reply) resolve(reply.answer as never);
        else reject(new (reply.isInput ? InputError : Error)(reply.error));
      };
      seat.worker.post(job);
    });
}
