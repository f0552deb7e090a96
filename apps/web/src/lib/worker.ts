import { replyTo, toolsFor, type Job } from '@tileturn/shell/jobs';

// A solver that fails to load is a fault of this worker, not of the job.
onmessage = ({ data }: MessageEvent<Job>) =>
  toolsFor(data).then(() => replyTo(data, (reply) => postMessage(reply)), reportError);
