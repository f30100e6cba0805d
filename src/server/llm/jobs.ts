import type { Job } from '../jobs/job';

export const llmJobs: Job[] = [];
