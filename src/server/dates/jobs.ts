import type { Job } from '../jobs/job';

export const dateJobs: Job[] = [];
