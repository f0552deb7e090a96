import { replyTo, type Job } from '@tileturn/shell/jobs';

onmessage = ({ data }: MessageEvent<Job>) => replyTo(data, (reply) => postMessage(reply));
