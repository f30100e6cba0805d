import type { Job } from '../jobs/job';

export const backupJobs: Job[] = [];
