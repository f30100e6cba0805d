import type { Job } from '../jobs/job';
import { wishJob } from './wishes';

export const llmJobs: Job[] = [wishJob];
