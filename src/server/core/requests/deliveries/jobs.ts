import { defineJob, type Job } from '@/server/platform/jobs/job';
import { attemptForward } from './forward';
import { attemptNotification } from './notify';
import { FORWARD_QUEUE, NOTIFY_QUEUE } from './queues';
import { sweepJob } from './sweep';

// pg-boss retries only after a crash. A service's failure is scheduled afresh, to obey its Retry-After.
const queue = { retryLimit: 3, retryDelay: 5, expireInSeconds: 300 };

export const notifyJob = defineJob({
  ...NOTIFY_QUEUE,
  queue,
  run: (turn, { signal }) => attemptNotification(turn, signal),
});
export const forwardJob = defineJob({
  ...FORWARD_QUEUE,
  queue,
  run: (turn, { signal }) => attemptForward(turn, signal),
});

export const deliveryJobs: Job[] = [notifyJob, forwardJob, sweepJob];
