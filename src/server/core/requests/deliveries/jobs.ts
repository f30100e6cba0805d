import type { Job } from '@/server/platform/jobs/job';
import { forwardJob, notifyJob } from './queues';
import { sweepJob } from './sweep';

export const deliveryJobs: Job[] = [notifyJob, forwardJob, sweepJob];
