import type { Job } from '@/server/platform/jobs/job';
import { wishJob } from './wishes';

export const llmJobs: Job[] = [wishJob];
