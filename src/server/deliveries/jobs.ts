import type { Job } from '../jobs/job';

export const deliveryJobs: Job[] = [];
