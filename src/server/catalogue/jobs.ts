import type { Job } from '../jobs/job';

export const catalogueJobs: Job[] = [];
