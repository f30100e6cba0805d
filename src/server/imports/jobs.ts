import type { Job } from '../jobs/job';

export const importJobs: Job[] = [];
