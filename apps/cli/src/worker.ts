import { parentPort } from 'node:worker_threads';
import { replyTo, type Job } from '@tileturn/shell/jobs';

parentPort!.on('message', (job: Job) => replyTo(job, (reply) => parentPort!.postMessage(reply)));
