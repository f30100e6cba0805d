import type { Job } from '../jobs/job';

export const recommenderJobs: Job[] = [];
