import type { Job } from '../jobs/job';
import { forwardJob, notifyJob } from './queues';
import { sweepJob } from './sweep';

export const deliveryJobs: Job[] = [notifyJob, forwardJob, sweepJob];
