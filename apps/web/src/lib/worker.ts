import { replyTo, type Job } from '@tileturn/shell/jobs';

onmessage = async ({ data }: MessageEvent<Job>) => postMessage(await replyTo(data));
