import type { Job } from '../jobs/job';

export const libraryJobs: Job[] = [];
