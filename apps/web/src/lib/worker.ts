// The worker's entry imports nothing statically, so no other chunk has reason to import it. WebKit
// would then run it a second time, and an engine refuses the states of its own second copy.

import type { Job } from '@tileturn/shell/jobs';

onmessage = ({ data }: MessageEvent<Job>) =>
  import('./answer-job.ts').then(({ answerJob }) => answerJob(data)).catch(reportError);
