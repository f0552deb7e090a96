import { parentPort } from 'node:worker_threads';
import { replyTo, type Job } from '@tileturn/shell/jobs';

parentPort!.on('message', async (job: Job) => parentPort!.postMessage(await replyTo(job)));
