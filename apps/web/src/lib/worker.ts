import { gameById } from '@tileturn/shell';
import { replyTo, type Job } from '@tileturn/shell/jobs';

// A solver that fails to load is a fault of this worker, not of the job.
onmessage = ({ data }: MessageEvent<Job>) =>
  gameById(data.game)
    .search()
    .then(() => replyTo(data, (reply) => postMessage(reply)), reportError);
