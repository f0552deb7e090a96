// Vite builds this as one file. Keep it so: WebKit runs a module worker's entry a second time when
// one of its chunks imports it, and an engine refuses the states of its own second copy.

import { replyTo, type Job } from '@tileturn/shell/jobs';

onmessage = ({ data }: MessageEvent<Job>) => replyTo(data, (reply) => postMessage(reply));
